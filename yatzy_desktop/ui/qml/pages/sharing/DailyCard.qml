pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// Today's challenge on a piece of felt, with the streak and the past week.
Rectangle {
    id: card

    required property var view
    readonly property var daily: view.state.daily

    implicitHeight: column.implicitHeight + 2 * Theme.px(22)
    radius: Theme.radiusLarge
    border.width: Theme.dark ? Theme.hairline : 0
    border.color: Theme.feltLine
    gradient: Gradient {
        GradientStop {
            position: 0
            color: Theme.felt
        }
        GradientStop {
            position: 1
            color: Theme.feltDeep
        }
    }

    ColumnLayout {
        id: column
        anchors.fill: parent
        anchors.margins: Theme.px(22)
        spacing: Theme.gap

        ColumnLayout {
            spacing: 0

            Paragraph {
                text: card.daily.date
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
                text: card.daily.status
                color: Theme.feltInk
            }
        }
        Item {
            Layout.fillHeight: true
        }
        RowLayout {
            spacing: Theme.gap

            Icon {
                name: "flame"
                size: Theme.sp(44)
                color: card.daily.streak ? Theme.gold : Theme.feltMuted
            }
            ColumnLayout {
                spacing: 0

                Paragraph {
                    text: card.daily.streakText
                    color: card.daily.streak ? Theme.feltGold : Theme.feltInk
                    strong: true
                    font.pixelSize: Theme.sp(22)
                }
                Note {
                    text: card.daily.record
                    color: Theme.feltMuted
                }
            }
        }
        RowLayout {
            uniformCellSizes: true
            spacing: Theme.gapSmall

            Repeater {
                model: card.daily.days

                DayTile {
                    required property var modelData

                    Layout.fillWidth: true
                    day: modelData
                }
            }
        }
        Item {
            Layout.fillHeight: true
        }
        RowLayout {
            uniformCellSizes: true
            spacing: Theme.px(8)

            Button {
                objectName: "shareDaily"
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.sp(46)
                visible: card.daily.done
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
                text: card.daily.action
                glyph: card.daily.done ? "repeat" : "play"
                kind: card.daily.done ? "secondary" : "primary"
                onFelt: true
                onClicked: card.view.playDaily()
                Accessible.description: card.daily.status
            }
        }
    }
}
