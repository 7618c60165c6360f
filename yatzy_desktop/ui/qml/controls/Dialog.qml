import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import ".."

// A question in the middle of the window. Escape closes it.
T.Popup {
    id: dialog

    property string title
    default property alias body: column.data
    property alias buttons: buttonRow.data
    readonly property FocusReturn focusReturn: FocusReturn {
        popup: dialog
    }

    parent: T.Overlay.overlay
    anchors.centerIn: parent
    width: Math.min(Theme.sp(480), (parent?.width ?? 0) - 2 * Theme.gapLarge)
    height: Math.min(scroller.contentHeight, (parent?.height ?? 0) - 2 * Theme.gapLarge)
    modal: true
    focus: true
    closePolicy: T.Popup.CloseOnEscape

    T.Overlay.modal: Rectangle {
        color: Theme.scrim
    }
    background: Paper {}
    contentItem: Scroller {
        id: scroller
        spacing: Theme.gapWide
        Accessible.role: Accessible.Dialog
        Accessible.name: dialog.title

        Paragraph {
            text: dialog.title
            strong: true
            font.pixelSize: Theme.heading
            Accessible.role: Accessible.Heading
        }
        ColumnLayout {
            id: column
            spacing: Theme.gap
        }
        Flow {
            id: buttonRow
            Layout.alignment: Qt.AlignRight
            Layout.preferredWidth: Math.min(scroller.width - 2 * scroller.margin, visibleChildren.reduce((sum, button) => sum + button.implicitWidth + spacing, -spacing))
            spacing: Theme.gapSnug
        }
    }
}
