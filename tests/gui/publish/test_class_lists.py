"""Class lists in the Publish dialog."""

from gui.publish.panels.names import NamesPanel
from tests.gui.publish.test_hiding import made


def test_the_user_can_have_a_class_go_by_the_last_word_of_each_name(user):
    user.open("name\nAl Young\nZoe Adams\n", "[split]\ninto = 1")

    def choose(dialog):
        order = dialog.options.panel(NamesPanel).order
        assert order.isVisible()
        user.choose(order, "last")

    page = made(user, "html")
    assert page.index("Al Young") < page.index("Zoe Adams")
    page = made(user, "html", choose)
    assert page.index("Zoe Adams") < page.index("Al Young")
