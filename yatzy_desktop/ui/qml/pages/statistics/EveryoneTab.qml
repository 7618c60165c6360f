pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Yatzy as Model
import "../.."
import "../../controls"

// Everyone side by side. A row leads to that player's own figures.
Scroller {
    id: tab

    required property Model.StatisticsPage view

    component Figure: Caption {
        Layout.preferredWidth: Math.min(Theme.sp(120), tab.width / 7)
        horizontalAlignment: Text.AlignRight
    }

    focus: true
    spacing: Theme.gapHair

    GridLayout {
        Layout.bottomMargin: Theme.gapWide
        columns: tab.width < Theme.sp(760) ? 1 : 2
        columnSpacing: Theme.gap

        Segments {
            objectName: "periods"
            name: qsTr("Period")
            choices: tab.view.periods
            value: tab.view.period
            onPicked: value => tab.view.choosePeriod(value)
        }
        RulesPicker {
            view: tab.view
        }
    }
    RowLayout {
        visible: tab.view.standings.length > 0
        Layout.rightMargin: Theme.gap

        Item {
            Layout.fillWidth: true
        }
        Repeater {
            model: [qsTr("Games"), qsTr("Wins"), qsTr("Mean"), qsTr("Best")]

            Figure {
                required property string modelData

                text: modelData
                color: Theme.muted
                font.pixelSize: Theme.note
            }
        }
    }
    Repeater {
        model: tab.view.standings

        T.AbstractButton {
            id: line

            required property int index
            required property string playerId
            required property string name
            required property int colour
            required property string token
            required property list<string> figures
            required property list<bool> leads
            required property string spoken

            objectName: "standing"
            Layout.fillWidth: true
            implicitHeight: contentItem.implicitHeight + 2 * padding
            padding: Theme.gap
            hoverEnabled: true
            focusPolicy: Qt.TabFocus
            onClicked: tab.view.showPlayer(playerId)
            Accessible.name: spoken

            background: Rectangle {
                radius: Theme.radius
                color: line.hovered ? Theme.tint : line.index % 2 ? "transparent" : Theme.sunken

                FocusRing {
                    visible: line.visualFocus
                    around: Theme.radius
                }
            }
            contentItem: RowLayout {
                Token {
                    Layout.rightMargin: Theme.gapSmall
                    colour: line.colour
                    token: line.token
                }
                Paragraph {
                    text: line.name
                    strong: true
                    Accessible.ignored: true
                }
                Repeater {
                    model: line.figures

                    Figure {
                        required property int index
                        required property string modelData

                        text: modelData
                        strong: line.leads[index]
                        color: strong ? Theme.accent : Theme.ink
                        font.pixelSize: Theme.large
                    }
                }
            }
        }
    }
    Paragraph {
        visible: tab.view.standings.length === 0
        text: qsTr("Nobody finished a game on this card in that time.")
        color: Theme.muted
    }
}
