import QtQuick
import QtQuick.Templates as T
import ".."

T.Slider {
    id: slider

    required property string name

    implicitWidth: Theme.sp(200)
    implicitHeight: Theme.control
    snapMode: T.Slider.SnapAlways
    opacity: enabled ? 1 : Theme.disabled
    Accessible.name: name

    background: ProgressBar {
        y: (slider.height - height) / 2
        height: implicitHeight
        value: slider.position
        Accessible.ignored: true
    }
    handle: Rectangle {
        x: slider.visualPosition * (slider.width - width)
        y: (slider.height - height) / 2
        width: Math.max(Theme.smallestTarget, Theme.sp(24))
        height: width
        radius: width / 2
        color: Theme.raised
        border.width: Theme.stroke
        border.color: Theme.accent

        FocusRing {
            visible: slider.visualFocus
            around: parent.radius
        }
    }
}
