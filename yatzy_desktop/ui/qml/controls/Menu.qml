import QtQuick
import QtQuick.Templates as T
import ".."

T.Menu {
    id: menu

    readonly property FocusReturn focusReturn: FocusReturn {
        popup: menu
    }

    implicitWidth: Theme.sp(330)
    implicitHeight: implicitContentHeight + 2 * padding
    padding: Theme.gapSmall
    margins: Theme.gap
    modal: true
    dim: false

    background: Flyout {}
    contentItem: ListView {
        implicitHeight: contentHeight
        model: menu.contentModel
        currentIndex: menu.currentIndex
        interactive: contentHeight > height
        clip: true
        T.ScrollBar.vertical: ScrollBar {}
    }
}
