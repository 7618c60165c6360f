import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."
import "../board/coaching"
import "../controls"

Rectangle {
    id: panel

    required property Model.Application app
    readonly property Model.Coach coach: app.table.coach

    signal done

    objectName: "coach"
    radius: Theme.radiusMedium
    color: Theme.feltPanel
    border.width: coach.warning ? Theme.stroke : Theme.contrast ? Theme.hairline : 0
    border.color: coach.warning ? Theme.gold : Theme.feltLine
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Coach")

    Scroller {
        anchors.fill: parent
        margin: Theme.gapMedium
        spacing: Theme.gapTiny

        RowLayout {
            Layout.leftMargin: Theme.gapMedium
            Layout.preferredHeight: Theme.sp(28)
            spacing: Theme.gapSnug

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
                Layout.rightMargin: panel.coach.always ? Theme.px(10) : 0
                text: panel.coach.remarks.heading
                color: Theme.feltMuted
                font.pixelSize: Theme.small
                horizontalAlignment: Text.AlignRight
            }
            Button {
                Layout.preferredWidth: Theme.sp(28)
                Layout.preferredHeight: Theme.sp(28)
                visible: !panel.coach.always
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
            Layout.leftMargin: Theme.gapMedium
            Layout.rightMargin: Theme.gapMedium
            Layout.minimumHeight: Theme.sp(39)
            visible: !panel.coach.waiting
            text: panel.coach.remarks.reason || (panel.app.table.board.tumbling ? "" : qsTr("Advice comes when you have dice on the table."))
            strong: panel.coach.warning
            color: panel.coach.warning ? Theme.feltGold : panel.coach.remarks.reason ? Theme.feltInk : Theme.feltMuted
            font.pixelSize: Theme.note
        }
        AdviceList {
            remarks: panel.coach.remarks
            onChosen: row => {
                panel.done();
                panel.app.table.playAdvice(row);
            }
        }
        Preparing {
            Layout.margins: Theme.gapLarge
            visible: panel.coach.waiting
            strategies: panel.app.strategies
            onFelt: true
        }
    }
}
