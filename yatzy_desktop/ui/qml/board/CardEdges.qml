import QtQuick
import QtQuick.Templates as T
import ".."
import "../controls"

// What shows that a card goes on out of view: bars in its margin, and a shade and an arrow at each edge that hides some.
Item {
    id: edges

    required property Flickable table
    required property CardGrid grid
    // The part of the paper where the scores move.
    readonly property rect view: Qt.rect(table.x + grid.labelWidth, table.y + grid.headHeight, table.width - grid.labelWidth, table.height - grid.headHeight - grid.totalHeight)

    signal scrolled(int across, int down)

    component Shade: Rectangle {
        id: shade

        property bool upright: false
        property bool atStart: false
        readonly property color dark: Qt.alpha(Theme.ink, 0.3)

        gradient: Gradient {
            orientation: shade.upright ? Gradient.Horizontal : Gradient.Vertical

            GradientStop {
                position: shade.atStart ? 0 : 1
                color: shade.dark
            }
            GradientStop {
                position: shade.atStart ? 1 : 0
                color: Qt.alpha(shade.dark, 0)
            }
        }
    }
    component Arrow: Button {
        width: Theme.px(28)
        height: width
        kind: "primary"
        iconOnly: true
        focusPolicy: Qt.NoFocus
    }

    Component.onCompleted: {
        table.T.ScrollBar.vertical = down;
        table.T.ScrollBar.horizontal = across;
    }

    Shade {
        x: edges.table.x
        y: edges.view.y
        width: edges.table.width
        height: Theme.gapWide
        visible: up.visible
        atStart: true
    }
    Shade {
        x: edges.table.x
        y: edges.view.y + edges.view.height - height
        width: edges.table.width
        height: Theme.gapWide
        visible: below.visible
    }
    Shade {
        x: edges.view.x
        y: edges.table.y
        width: Theme.gapWide
        height: edges.table.height
        visible: before.visible
        upright: true
        atStart: true
    }
    Shade {
        x: edges.view.x + edges.view.width - width
        y: edges.table.y
        width: Theme.gapWide
        height: edges.table.height
        visible: after.visible
        upright: true
    }
    // The arrows lie by the labels, where they cover no score.
    Arrow {
        id: up
        objectName: "moreAbove"
        x: below.x
        y: edges.view.y - height / 2
        visible: edges.table.contentY > 1
        text: qsTr("More boxes above")
        glyph: "chevron-up"
        onClicked: edges.scrolled(0, -1)
    }
    Arrow {
        id: below
        objectName: "moreBelow"
        x: edges.view.x - width - Theme.gapTiny
        y: edges.view.y + edges.view.height - height / 2
        visible: edges.table.contentY < edges.table.contentHeight - edges.table.height - 1
        text: qsTr("More boxes below")
        glyph: "chevron-down"
        onClicked: edges.scrolled(0, 1)
    }
    Arrow {
        id: before
        objectName: "moreBefore"
        x: after.x - width - Theme.gapTiny
        y: edges.table.y
        visible: edges.table.contentX > 1
        text: qsTr("More players to the left")
        glyph: "chevron-left"
        onClicked: edges.scrolled(-1, 0)
    }
    Arrow {
        id: after
        objectName: "moreAfter"
        x: below.x
        y: edges.table.y
        visible: edges.table.contentX < edges.table.contentWidth - edges.table.width - 1
        text: qsTr("More players to the right")
        glyph: "chevron-right"
        onClicked: edges.scrolled(1, 0)
    }
    ScrollBar {
        id: down
        x: edges.width - width
        y: edges.table.y
        height: edges.table.height
    }
    ScrollBar {
        id: across
        x: edges.table.x
        y: edges.height - height
        width: edges.table.width
    }
}
