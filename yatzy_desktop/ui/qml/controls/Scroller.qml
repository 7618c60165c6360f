import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import ".."

// A column that scrolls by wheel, touch and keys, and keeps the focused control in view.
Flickable {
    id: scroller

    default property alias content: column.data
    property alias spacing: column.spacing
    property int margin: Theme.gapLarge

    readonly property Item focused: Window.activeFocusItem

    function scrollBy(distance: real): void {
        contentY = Math.max(0, Math.min(contentY + distance, contentHeight - height));
    }
    function reveal(item: Item): void {
        let ancestor = item;
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent;
        if (!ancestor)
            return;
        const top = item.mapToItem(scroller, 0, 0).y - margin;
        const overhang = top + item.height + 2 * margin - height;
        scrollBy(top < 0 ? top : Math.max(0, Math.min(top, overhang)));
    }

    implicitHeight: contentHeight
    contentHeight: column.implicitHeight + 2 * margin
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    acceptedButtons: Qt.NoButton
    onFocusedChanged: reveal(focused)
    T.ScrollBar.vertical: ScrollBar {}

    Keys.onPressed: event => {
        const distance = ({
                [Qt.Key_Down]: Theme.control,
                [Qt.Key_Up]: -Theme.control,
                [Qt.Key_PageDown]: height * 0.9,
                [Qt.Key_PageUp]: -height * 0.9,
                [Qt.Key_End]: contentHeight,
                [Qt.Key_Home]: -contentHeight
            })[event.key];
        event.accepted = distance !== undefined;
        if (event.accepted)
            scrollBy(distance);
    }

    ColumnLayout {
        id: column
        x: scroller.margin
        y: scroller.margin
        width: scroller.width - 2 * scroller.margin
        spacing: Theme.gapLarge
    }
}
