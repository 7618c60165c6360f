pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// Names and totals, the best first.
ColumnLayout {
    id: list

    required property list<var> placings

    signal forgotten(string gameId)

    Layout.fillWidth: true
    spacing: Theme.gapTiny
    Accessible.role: Accessible.List

    Repeater {
        model: list.placings

        Rectangle {
            id: line

            required property int place
            required property string name
            required property string note
            required property string total
            required property string spoken
            required property int colour
            required property string token
            required property string gameId
            required property bool forgettable

            Layout.fillWidth: true
            implicitHeight: Math.max(Theme.control, words.implicitHeight + Theme.gapSnug)
            radius: Theme.radius
            color: place === 1 ? Theme.highlight : Theme.sunken
            Accessible.role: Accessible.ListItem
            Accessible.name: spoken

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: Theme.gap
                anchors.rightMargin: Theme.gap
                spacing: Theme.gapMedium

                Caption {
                    text: line.place || "–"
                    strong: true
                }
                Token {
                    colour: line.colour
                    token: line.token
                }
                ColumnLayout {
                    id: words
                    spacing: 0

                    Paragraph {
                        text: line.name
                        strong: true
                        Accessible.ignored: true
                    }
                    Note {
                        text: line.note
                        color: Theme.ink
                        font.pixelSize: Theme.small
                        Accessible.ignored: true
                    }
                }
                Caption {
                    text: line.total
                    strong: true
                    font.pixelSize: Theme.large
                }
                Item {
                    implicitWidth: Theme.control
                    visible: !line.forgettable && list.placings.some(each => each.forgettable)
                }
                Button {
                    objectName: "forget"
                    visible: line.forgettable
                    text: qsTr("Forget this game")
                    glyph: "trash-2"
                    kind: "quiet"
                    iconOnly: true
                    onClicked: list.forgotten(line.gameId)
                    Accessible.description: line.spoken
                }
            }
        }
    }
}
