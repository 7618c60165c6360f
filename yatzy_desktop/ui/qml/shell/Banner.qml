import QtQuick
import QtQuick.Layouts
import ".."
import "../controls"

// A problem, on a slip of paper that takes no keys from the game.
Paper {
    id: banner

    required property string text
    property bool dismissable: false
    // From 0 to 1, for a problem that is being mended.
    property real progress: -1

    signal dismissed

    implicitHeight: Math.max(Theme.control, row.implicitHeight) + Theme.gapWide
    color: Theme.highlight
    Accessible.role: Accessible.AlertMessage
    Accessible.name: text

    // A click must not reach a button that lies hidden below.
    MouseArea {
        anchors.fill: parent
    }
    RowLayout {
        id: row
        anchors.verticalCenter: parent.verticalCenter
        x: Theme.gapWide
        width: parent.width - 2 * x
        spacing: Theme.gap

        Icon {
            name: banner.progress < 0 ? "triangle-alert" : "wrench"
        }
        Paragraph {
            text: banner.text
            maximumLineCount: 8
            elide: Text.ElideRight
            font.pixelSize: Theme.label
            Accessible.ignored: true
        }
        ProgressBar {
            Layout.preferredWidth: banner.width / 5
            visible: banner.progress >= 0
            value: banner.progress
            Accessible.name: banner.text
        }
        Button {
            visible: banner.dismissable
            text: qsTr("Dismiss")
            glyph: "x"
            iconOnly: true
            onClicked: banner.dismissed()
        }
    }
}
