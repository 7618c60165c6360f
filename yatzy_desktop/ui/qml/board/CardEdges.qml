pragma ComponentBehavior: Bound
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

    // One of `across` and `down` is 0, and the other is the way to scroll there.
    component Edge: Item {
        id: edge

        property int across: 0
        property int down: 0
        property alias name: arrow.objectName
        property alias text: arrow.text
        property alias glyph: arrow.glyph
        readonly property bool atStart: across + down < 0

        Rectangle {
            x: !edge.across ? edges.table.x : edge.atStart ? edges.view.x : edges.view.right - width
            y: !edge.down ? edges.table.y : edge.atStart ? edges.view.y : edges.view.bottom - height
            width: edge.across ? Theme.gapWide : edges.table.width
            height: edge.down ? Theme.gapWide : edges.table.height
            gradient: Gradient {
                orientation: edge.across ? Gradient.Horizontal : Gradient.Vertical

                GradientStop {
                    position: 0
                    color: Qt.alpha(Theme.ink, edge.atStart ? 0.3 : 0)
                }
                GradientStop {
                    position: 1
                    color: Qt.alpha(Theme.ink, edge.atStart ? 0 : 0.3)
                }
            }
        }
        // It lies by the labels, where it covers no score.
        Button {
            id: arrow
            x: edges.view.x - (edge.across < 0 ? 2 : 1) * (width + Theme.gapTiny)
            y: edge.across ? edges.table.y : (edge.atStart ? edges.view.y : edges.view.bottom) - height / 2
            width: Theme.px(28)
            height: width
            kind: "primary"
            iconOnly: true
            focusPolicy: Qt.NoFocus
            onClicked: edges.scrolled(edge.across, edge.down)
        }
    }

    Component.onCompleted: {
        table.T.ScrollBar.vertical = upright;
        table.T.ScrollBar.horizontal = level;
    }

    Edge {
        down: -1
        visible: edges.table.contentY > 1
        name: "moreAbove"
        text: qsTr("More boxes above")
        glyph: "chevron-up"
    }
    Edge {
        down: 1
        visible: edges.table.contentY < edges.table.contentHeight - edges.table.height - 1
        name: "moreBelow"
        text: qsTr("More boxes below")
        glyph: "chevron-down"
    }
    Edge {
        across: -1
        visible: edges.table.contentX > 1
        name: "moreBefore"
        text: qsTr("More players to the left")
        glyph: "chevron-left"
    }
    Edge {
        across: 1
        visible: edges.table.contentX < edges.table.contentWidth - edges.table.width - 1
        name: "moreAfter"
        text: qsTr("More players to the right")
        glyph: "chevron-right"
    }
    ScrollBar {
        id: upright
        x: edges.width - width
        y: edges.table.y
        height: edges.table.height
    }
    ScrollBar {
        id: level
        x: edges.table.x
        y: edges.height - height
        width: edges.table.width
    }
}
