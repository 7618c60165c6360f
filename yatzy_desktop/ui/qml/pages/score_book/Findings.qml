pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import "../.."
import "../../controls"

// The games of a book, or what was left out. Each leads to its place on the sheet.
ListView {
    id: list

    // Gives the heading, the words and the note of a line.
    required property var finding
    required property color ink

    signal chosen(int index)

    clip: true
    activeFocusOnTab: true
    cacheBuffer: 0
    highlightMoveDuration: 0
    boundsBehavior: Flickable.StopAtBounds
    T.ScrollBar.vertical: ScrollBar {}
    Accessible.role: Accessible.List
    Keys.onReturnPressed: count && chosen(currentIndex)

    delegate: T.ItemDelegate {
        id: line

        required property int index
        readonly property var found: list.finding(index)

        width: list.width - Theme.gapWide
        height: implicitContentHeight + 2 * padding
        padding: Theme.gapSmall
        hoverEnabled: true
        focusPolicy: Qt.NoFocus
        text: found.heading
        onClicked: list.chosen(index)
        Accessible.role: Accessible.ListItem
        Accessible.name: text
        Accessible.description: `${found.words} ${found.note}`

        background: Rectangle {
            radius: Theme.radiusSmall
            color: line.ListView.isCurrentItem && list.activeFocus ? Theme.tint : line.hovered ? Theme.hover : "transparent"
        }
        contentItem: RowLayout {
            Paragraph {
                Layout.alignment: Qt.AlignTop
                Layout.fillWidth: false
                Layout.preferredWidth: Theme.sp(120)
                text: line.text
                strong: true
                color: list.ink
                font.pixelSize: Theme.note
                Accessible.ignored: true
            }
            Paragraph {
                text: line.found.words
                font.pixelSize: Theme.note
                Accessible.ignored: true
            }
            Paragraph {
                Layout.alignment: Qt.AlignTop
                Layout.fillWidth: false
                Layout.maximumWidth: list.width / 4
                text: line.found.note
                color: Theme.muted
                font.pixelSize: Theme.small
                horizontalAlignment: Text.AlignRight
                Accessible.ignored: true
            }
        }
    }
}
