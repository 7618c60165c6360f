pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// The record against one rival: wins, ties and losses from left to right.
ColumnLayout {
    id: meeting

    required property string name
    required property string score
    required property real won
    required property real tied
    required property string words

    Layout.bottomMargin: Theme.gapSmall
    spacing: Theme.gapTiny

    RowLayout {
        Paragraph {
            text: meeting.name
            strong: true
        }
        Caption {
            text: meeting.score
            strong: true
            color: Theme.accent
        }
    }
    Item {
        id: bar
        Layout.fillWidth: true
        implicitHeight: Theme.px(10)

        Repeater {
            model: 3

            Rectangle {
                required property int index
                readonly property list<real> shares: [meeting.won, meeting.tied, 1 - meeting.won - meeting.tied]

                visible: shares[index] > 1e-9
                x: bar.width * shares.slice(0, index).reduce((sum, share) => sum + share, 0)
                width: Math.max(Theme.hairline, bar.width * shares[index] - Theme.px(2))
                height: bar.height
                radius: Theme.px(3)
                color: [Theme.accent, Theme.edge, Theme.sunken][index]
                border.width: index === 2 ? Theme.hairline : 0
                border.color: Theme.edge
            }
        }
    }
    Paragraph {
        text: meeting.words
        color: Theme.muted
        font.pixelSize: Theme.small
    }
}
