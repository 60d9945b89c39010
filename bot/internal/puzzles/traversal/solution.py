import sys

sys.setrecursionlimit(10_000)  # the tree may be 1,000 deep


def solution(nodeinfo):
    # Number the nodes first, and then sort them from the highest.
    nodes = [(x, y, i + 1) for i, (x, y) in enumerate(nodeinfo)]
    nodes.sort(key=lambda node: -node[1])
    preorder = []
    postorder = []

    def visit(strip):
        if not strip:
            return
        x, _, number = strip[0]  # the highest of this strip
        preorder.append(number)
        visit([node for node in strip if node[0] < x])
        visit([node for node in strip if node[0] > x])
        postorder.append(number)

    visit(nodes)
    return [preorder, postorder]
