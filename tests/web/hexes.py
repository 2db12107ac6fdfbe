"""Clicks and keys at a hex table, where a click on a counter means its stack."""


def point_at(player, place):
    """At the middle of a hex, and so at its stack if it has one."""
    box = player.page.locator(f'path[data-place="{place}"]').bounding_box()
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    player.page.mouse.move(*point)
    return point


def click(player, *places):
    for place in places:
        player.page.mouse.click(*point_at(player, place))
        player.wait()


def click_on(player, selector):
    player.page.click(selector)
    player.wait()


def type_key(player, key):
    player.page.keyboard.press(key)
    player.wait()


def held(player):
    return set(player.page.eval_on_selector_all(".piece.held", "all => all.map(each => each.dataset.piece)"))
