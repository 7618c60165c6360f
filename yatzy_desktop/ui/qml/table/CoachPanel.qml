import QtQuick
import QtQuick.Layouts
import ".."
import "../board/coaching"
import "../controls"

Rectangle {
    id: panel

    required property var app
    readonly property var coach: app.table.coach
    readonly property var now: coach.state

    signal done

    objectName: "coach"
    radius: Theme.px(16)
    color: Theme.feltPanel
    border.width: now.warning ? Theme.stroke : Theme.contrast ? Theme.hairline : 0
    border.color: now.warning ? Theme.gold : Theme.feltLine
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Coach")

    Scroller {
        anchors.fill: parent
        margin: Theme.px(10)
        spacing: Theme.px(4)

        RowLayout {
            Layout.leftMargin: Theme.px(10)
            Layout.preferredHeight: Theme.sp(28)
            spacing: Theme.px(8)

            Icon {
                name: "lightbulb"
                color: Theme.feltGold
            }
            Caption {
                text: qsTr("Coach")
                strong: true
                color: Theme.feltInk
            }
            Caption {
                Layout.fillWidth: true
                Layout.rightMargin: panel.now.always ? Theme.px(10) : 0
                text: !panel.now.rows.length ? "" : panel.now.byWinning ? qsTr("Chance of winning") : qsTr("Expected final total")
                color: Theme.feltMuted
                font.pixelSize: Theme.small
                horizontalAlignment: Text.AlignRight
            }
            Button {
                Layout.preferredWidth: Theme.sp(28)
                Layout.preferredHeight: Theme.sp(28)
                visible: !panel.now.always
                text: qsTr("Put the coach away")
                glyph: "x"
                kind: "quiet"
                iconOnly: true
                onFelt: true
                onClicked: {
                    panel.done();
                    panel.coach.ask();
                }
            }
        }
        Paragraph {
            objectName: "reason"
            Layout.leftMargin: Theme.px(10)
            Layout.rightMargin: Theme.px(10)
            Layout.minimumHeight: Theme.sp(39)
            visible: !panel.now.waiting
            text: panel.now.reason || (panel.app.table.board.state.tumbling ? "" : qsTr("Advice comes when you have dice on the table."))
            strong: panel.now.warning
            color: panel.now.warning ? Theme.feltGold : panel.now.reason ? Theme.feltInk : Theme.feltMuted
            font.pixelSize: Theme.sp(14)
        }
        AdviceList {
            rows: panel.now.rows
            onChosen: row => {
                panel.done();
                panel.app.table.playAdvice(row);
            }
        }
        Preparing {
            Layout.margins: Theme.gapLarge
            visible: panel.now.waiting
            strategies: panel.app.strategies
            onFelt: true
        }
    }
}
