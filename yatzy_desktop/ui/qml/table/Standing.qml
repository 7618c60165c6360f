import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."
import "../controls"

// One line of the ranking, with the player's wins and points in the match.
Rectangle {
    id: line

    required property int seat
    required property int place
    required property string name
    required property string note
    required property int total
    required property int wins
    required property int matchPoints
    required property string spoken
    required property Model.Board board
    required property bool alone
    required property bool inMatch

    readonly property Model.CardColumn column: board.columns[seat] ?? null
    readonly property bool first: place === 1
    readonly property color ink: first ? Theme.ink : Theme.feltInk
    readonly property color muted: first ? Theme.muted : Theme.feltMuted

    component Figure: Caption {
        Layout.preferredWidth: Theme.sp(56)
        horizontalAlignment: Text.AlignRight
    }

    implicitHeight: Theme.sp(alone ? 88 : first ? 56 : 44)
    radius: Theme.radiusMedium
    color: first ? Theme.paper : Theme.feltPanel
    border.width: first ? Theme.stroke : Theme.contrast ? Theme.hairline : 0
    border.color: first ? Theme.tokens[column?.colour ?? 0] : Theme.feltLine
    Accessible.role: Accessible.ListItem
    Accessible.name: spoken

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.gapWide
        spacing: Theme.gapSnug

        Caption {
            Layout.preferredWidth: Theme.sp(14)
            visible: !line.alone
            text: line.place || "–"
            strong: true
            color: line.ink
        }
        Token {
            size: Math.min(Theme.sp(line.alone ? 56 : 32), line.height - Theme.gapTiny)
            colour: line.column?.colour ?? 0
            token: line.column?.token ?? ""
        }
        Caption {
            Layout.fillWidth: true
            text: line.name
            strong: line.first
            color: line.ink
            font.pixelSize: Theme.large
        }
        Caption {
            visible: text !== "" && line.width > Theme.sp(line.inMatch ? 470 : 330)
            text: line.note
            color: line.muted
            font.pixelSize: Theme.small
        }
        Figure {
            Layout.preferredWidth: Theme.sp(line.alone ? 120 : 56)
            text: line.total
            strong: true
            color: line.ink
            font.pixelSize: line.height > 2 * Theme.control ? Theme.display * 1.5 : line.first && line.height > Theme.control ? Theme.title : Theme.large
        }
        Figure {
            visible: line.inMatch
            text: line.wins
            strong: true
            color: line.muted
        }
        Figure {
            visible: line.inMatch
            text: line.matchPoints
            color: line.muted
        }
    }
}
