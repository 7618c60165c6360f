import QtQuick
import QtQuick.Layouts
import ".."
import "../controls"

// A problem, in a strip under the toolbar. It covers nothing and takes no keys from the game.
Rectangle {
    id: banner

    required property string text
    property bool dismissable: false
    // From 0 to 1, for a problem that is being mended.
    property real progress: -1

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
            name: banner.progress < 0 ? "triangle-alert" : "wrench"
        }
        Paragraph {
            text: banner.text
            maximumLineCount: 4
            elide: Text.ElideRight
            font.pixelSize: Theme.label
            Accessible.ignored: true
        }
        ProgressBar {
            Layout.preferredWidth: Theme.px(200)
            visible: banner.progress >= 0
            value: banner.progress
            Accessible.name: banner.text
        }
        Button {
            visible: banner.dismissable
            text: qsTr("Dismiss")
            onClicked: banner.dismissed()
        }
    }
}
