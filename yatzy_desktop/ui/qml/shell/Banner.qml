import QtQuick
import QtQuick.Layouts
import ".."
import "../controls"

// A problem, in a strip under the toolbar. It covers nothing and takes no keys from the game.
Rectangle {
    id: banner

    required property string text
    property bool dismissable: false

    signal dismissed

    implicitHeight: Math.max(Theme.control, row.implicitHeight) + Theme.gapSmall
    color: Theme.highlight
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    RowLayout {
        id: row
        anchors.verticalCenter: parent.verticalCenter
        x: Theme.gapLarge
        width: parent.width - x - Theme.px(16)
        spacing: Theme.gap

        Icon {
            name: "triangle-alert"
        }
        Paragraph {
            text: banner.text
            maximumLineCount: 4
            elide: Text.ElideRight
            font.pixelSize: Theme.sp(15)
            Accessible.ignored: true
        }
        Button {
            visible: banner.dismissable
            text: qsTr("Dismiss")
            onClicked: banner.dismissed()
        }
    }
}
