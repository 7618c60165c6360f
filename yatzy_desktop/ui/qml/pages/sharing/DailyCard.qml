pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// Today's challenge on a piece of felt, with the streak and the past week.
Rectangle {
    id: card

    required property Model.ChallengePage view

    implicitHeight: column.implicitHeight + 2 * Theme.gapLarge
    radius: Theme.radiusLarge
    border.width: Theme.dark ? Theme.hairline : 0
    border.color: Theme.feltLine
    color: Theme.felt

    ColumnLayout {
        id: column
        anchors.fill: parent
        anchors.margins: Theme.gapLarge
        spacing: Theme.gap

        ColumnLayout {
            spacing: 0

            Paragraph {
                text: card.view.daily.date
                color: Theme.feltMuted
            }
            Paragraph {
                text: qsTr("Daily challenge")
                color: Theme.feltInk
                strong: true
                font.pixelSize: Theme.title
                Accessible.role: Accessible.Heading
            }
            Paragraph {
                Layout.topMargin: Theme.gapSmall
                text: card.view.daily.status
                color: Theme.feltInk
            }
        }
        Item {
            id: spare

            readonly property int die: Math.min(height - Theme.gap, width / 7.5)

            Layout.fillWidth: true
            Layout.fillHeight: true

            Row {
                anchors.centerIn: parent
                visible: spare.die >= Theme.px(28)
                spacing: spare.die * 0.35

                Repeater {
                    model: [-14, 8, -5, 13, -9]

                    SmallDie {
                        required property int index
                        required property int modelData

                        face: index + 2
                        size: Math.max(0, spare.die)
                        rotation: modelData
                        antialiasing: true
                    }
                }
            }
        }
        RowLayout {
            spacing: Theme.gap

            Icon {
                name: "flame"
                size: Theme.sp(44)
                color: card.view.daily.streak ? Theme.gold : Theme.feltMuted
            }
            ColumnLayout {
                spacing: 0

                Paragraph {
                    text: card.view.daily.streakText
                    color: card.view.daily.streak ? Theme.feltGold : Theme.feltInk
                    strong: true
                    font.pixelSize: Theme.heading
                }
                Note {
                    text: card.view.daily.record
                    color: Theme.feltMuted
                }
            }
        }
        RowLayout {
            uniformCellSizes: true
            spacing: Theme.gapSmall

            Repeater {
                model: card.view.daily.days

                DayTile {
                    Layout.fillWidth: true
                }
            }
        }
        RowLayout {
            Layout.topMargin: Theme.gapSmall
            uniformCellSizes: true
            spacing: Theme.gapSnug

            Button {
                objectName: "shareDaily"
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.sp(46)
                visible: card.view.daily.done
                text: qsTr("Share")
                glyph: "share-2"
                kind: "primary"
                onFelt: true
                onClicked: card.view.shareDaily()
            }
            Button {
                objectName: "playDaily"
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.sp(46)
                text: card.view.daily.action
                glyph: card.view.daily.done ? "repeat" : "play"
                kind: card.view.daily.done ? "secondary" : "primary"
                onFelt: true
                onClicked: card.view.playDaily()
                Accessible.description: card.view.daily.status
            }
        }
    }
}
