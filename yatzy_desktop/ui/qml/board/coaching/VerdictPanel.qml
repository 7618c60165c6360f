import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// The coach's word on the felt: a Verdict of review/verdict.py. Children come under it.
Rectangle {
    id: panel

    required property var verdict
    default property alias extra: extras.data

    readonly property bool wrong: ["slip", "mistake", "blunder"].includes(verdict.grade)

    function turnPage(direction: int): void {
        scroller.scrollBy(direction * height * 0.8);
    }

    objectName: "verdict"
    implicitHeight: scroller.contentHeight
    radius: Theme.px(16)
    color: Theme.feltPanel
    border.width: Theme.contrast ? Theme.hairline : 0
    border.color: Theme.feltLine
    onVerdictChanged: scroller.contentY = 0
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Coach")

    Scroller {
        id: scroller
        anchors.fill: parent
        margin: Theme.px(10)
        spacing: Theme.px(3)

        RowLayout {
            Layout.leftMargin: Theme.px(8)
            Layout.rightMargin: Theme.px(10)
            spacing: Theme.px(8)

            Rectangle {
                implicitWidth: Theme.sp(26)
                implicitHeight: implicitWidth
                radius: width / 2
                color: !panel.wrong ? Theme.feltInk : Theme.gold

                Icon {
                    anchors.centerIn: parent
                    name: ({
                            "best": "check",
                            "risk": "swords",
                            "slip": "info",
                            "mistake": "triangle-alert",
                            "blunder": "triangle-alert"
                        })[panel.verdict.grade] ?? "lightbulb"
                    size: Theme.sp(16)
                    color: Theme.goldInk
                }
            }
            Paragraph {
                text: panel.verdict.title
                strong: true
                color: panel.wrong ? Theme.feltGold : Theme.feltInk
            }
        }
        Paragraph {
            Layout.leftMargin: Theme.px(10)
            Layout.rightMargin: Theme.px(10)
            visible: text !== ""
            text: panel.verdict.reason
            color: Theme.feltInk
            font.pixelSize: Theme.sp(14)
        }
        Paragraph {
            Layout.rightMargin: Theme.px(10)
            visible: text !== ""
            text: panel.verdict.heading
            color: Theme.feltMuted
            font.pixelSize: Theme.sp(12)
            horizontalAlignment: Text.AlignRight
        }
        AdviceList {
            visible: rows.length > 0
            rows: panel.verdict.rows
            playable: false
        }
        ColumnLayout {
            id: extras
        }
    }
}
