pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import ".."
import "../controls"

// One line of the ranking: the player, their highlight, and their wins and points in the match.
Rectangle {
    id: line

    required property int place
    required property bool first
    required property string name
    required property string note
    required property int colour
    required property string token
    required property int total
    required property int wins
    required property int matchPoints
    required property string spoken
    required property bool alone
    required property bool inMatch
    required property bool withPoints
    required property int figureWidth

    readonly property color ink: first ? Theme.ink : Theme.feltInk
    readonly property color muted: first ? Theme.muted : Theme.feltMuted

    component Figure: Caption {
        Layout.preferredWidth: line.figureWidth
        Layout.preferredHeight: line.height
        font.pixelSize: Math.min(Theme.body, line.height * 0.5)
        horizontalAlignment: Text.AlignRight
    }

    implicitHeight: Theme.sp(alone ? 88 : 56)
    radius: Theme.radiusMedium
    color: first ? Theme.paper : Theme.feltPanel
    border.width: first ? Theme.stroke : Theme.contrast ? Theme.hairline : 0
    border.color: first ? Theme.tokens[colour] : Theme.feltLine
    Accessible.role: Accessible.ListItem
    Accessible.name: spoken

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gapMedium
        anchors.rightMargin: Theme.gap
        spacing: Theme.gapSmall

        Figure {
            Layout.preferredWidth: Math.ceil(font.pixelSize * 0.8)
            visible: !line.alone
            text: line.place || "–"
            strong: true
            color: line.ink
        }
        Token {
            size: Math.min(line.width / 7, line.height * 0.76)
            colour: line.colour
            token: line.token
        }
        Column {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.gapHair

            Caption {
                width: parent.width
                height: Math.min(Theme.large * 1.3, line.height * (line.note ? 0.5 : 1))
                text: line.name
                strong: true
                color: line.ink
                font.pixelSize: Math.max(1, Math.min(Theme.large, height * 0.85))
                minimumPixelSize: Theme.px(11)
            }
            Caption {
                objectName: "highlight"
                width: parent.width
                height: Math.min(contentHeight, room)
                visible: text !== ""
                text: line.note
                color: line.first ? Theme.accent : Theme.feltGold
                font.pixelSize: Math.max(1, Math.min(Theme.note, room * 0.8))
                minimumPixelSize: Theme.px(10)

                readonly property real room: line.height * 0.44
            }
        }
        Figure {
            Layout.preferredWidth: Math.ceil(font.pixelSize * (line.total > 999 ? 2.5 : 1.9))
            text: line.total
            strong: true
            color: line.ink
            font.pixelSize: Math.max(1, Math.min(line.alone ? Theme.display * 1.4 : Theme.title, line.height * 0.56, line.width / 9))
        }
        Figure {
            visible: line.inMatch
            text: line.wins
            strong: true
            color: line.muted
        }
        Figure {
            visible: line.withPoints
            text: line.matchPoints
            color: line.muted
        }
    }
}
