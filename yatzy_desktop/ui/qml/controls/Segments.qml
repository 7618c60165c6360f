pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import ".."

// One of a few choices, side by side. It shows `value`, and asks for a change with `picked`.
T.Control {
    id: segments

    // Each has a value and a text.
    required property var choices
    required property var value
    required property string name
    property bool onFelt: false

    readonly property int current: choices.findIndex(choice => choice.value === value)
    property real naturalWidth: 1

    signal picked(var value)

    function step(by: int): void {
        picked(choices[(current + by + choices.length) % choices.length].value);
    }
    function measure(): void {
        naturalWidth = contentItem.children.reduce((sum, child) => sum + child.implicitWidth, 0);
    }

    implicitWidth: naturalWidth + 2 * padding
    implicitHeight: Theme.control
    padding: Theme.px(3)
    opacity: enabled ? 1 : Theme.disabled
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.Grouping
    Accessible.name: name
    Accessible.description: choices[current]?.text ?? ""
    Keys.onLeftPressed: step(-1)
    Keys.onRightPressed: step(1)
    Keys.onSpacePressed: step(1)
    onCurrentChanged: {
        if (activeFocus && current >= 0)
            Accessible.announce(choices[current].text);
    }

    background: Rectangle {
        radius: height / 2
        color: segments.onFelt ? Theme.feltPanel : Theme.sunken
        border.width: Theme.hairline
        border.color: segments.onFelt ? Theme.feltLine : Theme.line

        FocusRing {
            visible: segments.visualFocus
            onFelt: segments.onFelt
            around: parent.radius
        }
    }

    contentItem: Row {
        Repeater {
            model: segments.choices.length
            onItemAdded: segments.measure()
            onItemRemoved: Qt.callLater(segments.measure)

            T.AbstractButton {
                id: segment

                required property int index
                readonly property bool chosen: index === segments.current

                text: segments.choices[index]?.text ?? ""
                implicitWidth: Math.ceil(metrics.advanceWidth) + Theme.px(28)
                width: implicitWidth * segments.availableWidth / segments.naturalWidth
                height: segments.availableHeight
                horizontalPadding: Theme.gapTiny
                hoverEnabled: true
                focusPolicy: Qt.NoFocus
                onImplicitWidthChanged: segments.measure()
                onClicked: segments.picked(segments.choices[index].value)
                Accessible.role: Accessible.RadioButton
                Accessible.name: text
                Accessible.checkable: true
                Accessible.checked: chosen

                TextMetrics {
                    id: metrics
                    text: segment.text
                    font.family: Theme.family
                    font.pixelSize: Theme.label
                    font.weight: Theme.strong
                }
                background: Rectangle {
                    radius: height / 2
                    color: segment.chosen ? (segments.onFelt ? Theme.feltInk : Theme.accent) : segment.hovered ? Theme.hover : "transparent"
                }
                contentItem: Caption {
                    text: segment.text
                    strong: segment.chosen
                    color: segments.onFelt ? (segment.chosen ? Theme.feltDeep : Theme.feltInk) : segment.chosen ? Theme.accentInk : Theme.ink
                    font.pixelSize: Theme.label
                    minimumPixelSize: Theme.px(11)
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }
}
