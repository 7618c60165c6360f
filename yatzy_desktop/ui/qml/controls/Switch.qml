import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import ".."

// A row with a name, an explanation and a switch. It shows `on`, and asks for a change with `flipped`.
T.AbstractButton {
    id: control

    property string explanation
    property bool on: false

    signal flipped(bool on)

    Layout.fillWidth: true
    implicitHeight: Math.max(Theme.control, implicitContentHeight + Theme.gapSmall)
    rightPadding: indicator.width + Theme.gap
    opacity: enabled ? 1 : Theme.disabled
    onClicked: flipped(!on)
    Accessible.role: Accessible.CheckBox
    Accessible.name: text
    Accessible.description: explanation
    Accessible.checkable: true
    Accessible.checked: on
    Accessible.onToggleAction: click()

    contentItem: ColumnLayout {
        spacing: 0

        Paragraph {
            text: control.text
            Accessible.ignored: true
        }
        Paragraph {
            visible: text !== ""
            text: control.explanation
            color: Theme.muted
            font.pixelSize: Theme.small
            Accessible.ignored: true
        }
    }

    indicator: Rectangle {
        x: control.width - width
        y: (control.height - height) / 2
        width: Theme.sp(46)
        height: Theme.sp(26)
        radius: height / 2
        color: control.on ? Theme.accent : Theme.sunken
        border.width: control.on ? 0 : Theme.hairline
        border.color: Theme.edge

        Rectangle {
            x: control.on ? parent.width - width - y : y
            y: Theme.sp(4)
            width: parent.height - 2 * y
            height: width
            radius: width / 2
            color: control.on ? Theme.accentInk : Theme.edge

            Behavior on x {
                NumberAnimation {
                    duration: Theme.quick
                }
            }
            Icon {
                anchors.centerIn: parent
                visible: control.on
                name: "check"
                size: parent.width * 0.75
                color: Theme.accent
            }
        }
        FocusRing {
            visible: control.visualFocus
            around: parent.radius
        }
    }
}
