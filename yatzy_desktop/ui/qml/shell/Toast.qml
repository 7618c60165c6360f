import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import ".."
import "../controls"

// A passing note, perhaps with a way back. It stays while the pointer or the keyboard is on it.
Item {
    id: toast

    required property Model.Application app
    readonly property Model.Notices notices: app.notices
    readonly property string text: notices.toast

    implicitHeight: paper.height
    onTextChanged: lifetime.restart()

    Timer {
        id: lifetime
        running: true
        interval: Theme.toast
        onTriggered: hover.hovered || action.activeFocus ? restart() : toast.notices.dismissToast()
    }
    Paper {
        id: paper
        objectName: "toast"
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(toast.width, row.implicitWidth + 2 * row.x)
        height: Math.max(Theme.control, row.implicitHeight) + Theme.px(14)
        color: Theme.feltDeep
        border.width: Theme.hairline
        border.color: Theme.feltLine

        // A click puts it away, and does not reach a button that lies hidden below.
        MouseArea {
            anchors.fill: parent
            onClicked: toast.notices.dismissToast()
        }
        HoverHandler {
            id: hover
        }
        RowLayout {
            id: row
            anchors.verticalCenter: parent.verticalCenter
            x: Theme.px(18)
            width: parent.width - 2 * x
            spacing: Theme.gapWide

            Paragraph {
                text: toast.text
                color: Theme.feltInk
            }
            Button {
                id: action
                objectName: "toastAction"
                visible: text !== ""
                text: toast.notices.action
                kind: "primary"
                onFelt: true
                onClicked: toast.notices.act()
            }
        }
    }
}
