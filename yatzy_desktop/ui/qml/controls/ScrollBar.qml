import QtQuick
import QtQuick.Templates as T
import ".."

T.ScrollBar {
    id: bar

    implicitWidth: Theme.px(14)
    implicitHeight: Theme.px(14)
    padding: Theme.gapTiny
    minimumSize: 0.08
    visible: size < 0.999
    hoverEnabled: true
    Accessible.name: qsTr("Scroll bar")

    contentItem: Rectangle {
        radius: Theme.px(3)
        color: bar.pressed || bar.hovered ? Theme.accent : Theme.edge
    }
}
