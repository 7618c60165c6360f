import QtQuick
import QtQuick.Templates as T
import ".."

T.TextField {
    id: field

    required property string name

    implicitWidth: Theme.sp(200)
    implicitHeight: Theme.control
    leftPadding: Theme.gap
    rightPadding: Theme.gap
    verticalAlignment: TextInput.AlignVCenter
    color: Theme.ink
    selectionColor: Theme.accent
    selectedTextColor: Theme.accentInk
    font.family: Theme.family
    font.pixelSize: Theme.body
    font.weight: Theme.regular
    hoverEnabled: true
    Accessible.name: name

    background: Well {
        lit: field.hovered
        ringed: field.activeFocus

        Caption {
            anchors.fill: parent
            anchors.leftMargin: field.leftPadding
            anchors.rightMargin: field.rightPadding
            visible: !field.length && !field.preeditText
            text: field.placeholderText
            color: Theme.muted
        }
    }
}
