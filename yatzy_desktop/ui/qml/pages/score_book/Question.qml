pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import "../.."
import "../../controls"

// Something in doubt. It keeps its place and its size once it is answered.
T.Control {
    id: box

    required property var question
    readonly property bool isCard: question.key.startsWith("card")

    signal answered(string choice)

    Layout.fillWidth: true
    implicitHeight: implicitContentHeight + 2 * padding
    padding: Theme.gap
    Accessible.role: Accessible.Grouping
    Accessible.name: question.text

    background: Rectangle {
        radius: Theme.radius
        color: box.question.isOpen ? Theme.highlight : Theme.sunken
    }
    contentItem: ColumnLayout {
        spacing: Theme.gapSmall

        RowLayout {
            Icon {
                Layout.alignment: Qt.AlignTop
                name: box.question.isOpen ? "circle-help" : "circle-check"
                color: box.question.isOpen ? Theme.ink : Theme.accent
            }
            Paragraph {
                text: box.question.text
                strong: true
                font.pixelSize: Theme.label
            }
        }
        RowLayout {
            visible: box.isCard

            Picker {
                id: picker
                objectName: box.question.key
                Layout.fillWidth: true
                name: box.question.text
                choices: box.question.options
                value: box.question.chosen
                onPicked: value => box.answered(value)
            }
            Button {
                objectName: `confirm ${box.question.key}`
                visible: box.question.isOpen
                text: qsTr("Confirm")
                kind: "primary"
                onClicked: {
                    if (activeFocus)
                        picker.forceActiveFocus(Qt.TabFocusReason);
                    box.answered(box.question.chosen);
                }
            }
        }
        Repeater {
            model: box.isCard ? 0 : box.question.options.length

            T.AbstractButton {
                id: option

                required property int index
                readonly property var choice: box.question.options[index] ?? box.question.options[0]
                readonly property bool isChosen: !box.question.isOpen && choice.value === box.question.chosen

                Layout.fillWidth: true
                implicitHeight: Math.max(Theme.control, implicitContentHeight + 2 * verticalPadding)
                verticalPadding: Theme.gapSmall
                leftPadding: Theme.sp(34)
                rightPadding: Theme.gapSmall
                hoverEnabled: true
                focusPolicy: Qt.TabFocus
                text: choice.text
                onClicked: box.answered(choice.value)
                Keys.onReturnPressed: click()
                Accessible.role: Accessible.RadioButton
                Accessible.name: text
                Accessible.checked: isChosen

                background: Well {
                    lit: option.hovered
                    ringed: option.visualFocus

                    Rectangle {
                        x: (option.leftPadding - width) / 2
                        anchors.verticalCenter: parent.verticalCenter
                        width: Theme.sp(16)
                        height: width
                        radius: width / 2
                        color: "transparent"
                        border.width: option.isChosen ? Theme.sp(5) : Theme.stroke
                        border.color: option.isChosen ? Theme.accent : Theme.edge
                    }
                }
                contentItem: Label {
                    text: option.text
                    font.pixelSize: Theme.label
                    wrapMode: Text.Wrap
                    Accessible.ignored: true
                }
            }
        }
    }
}
