import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// The coach's word on the felt. Children come under it.
Rectangle {
    id: panel

    required property Model.Remarks verdict
    default property alias extra: extras.data
    property alias invitation: advice.invitation

    readonly property string saying: verdict.reason
    readonly property bool wrong: ["slip", "mistake", "blunder"].includes(verdict.grade)

    function turnPage(direction: int): void {
        scroller.scrollBy(direction * height * 0.8);
    }

    objectName: "verdict"
    implicitHeight: scroller.contentHeight
    radius: Theme.radiusMedium
    color: Theme.feltPanel
    border.width: Theme.contrast ? Theme.hairline : 0
    border.color: Theme.feltLine
    onSayingChanged: scroller.contentY = 0
    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("Advice")

    Scroller {
        id: scroller
        anchors.fill: parent
        margin: Theme.gapMedium
        spacing: Theme.gapTiny

        RowLayout {
            visible: panel.verdict.title !== ""
            Layout.leftMargin: Theme.gapSnug
            Layout.rightMargin: Theme.gapMedium
            spacing: Theme.gapSnug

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
        AdviceView {
            id: advice
            remarks: panel.verdict
            // The panel's own height may follow from its text, so the window's stands in for it.
            room: Window.height / 5
        }
        ColumnLayout {
            id: extras
        }
    }
}
