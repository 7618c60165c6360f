import QtQuick
import QtQuick.Templates as T
import ".."

// A few words under its parent, for as long as it exists.
Item {
    id: tip

    required property string text

    T.ToolTip {
        visible: true
        delay: Theme.tipDelay
        x: (tip.width - width) / 2
        y: tip.height + Theme.gapSmall
        implicitWidth: implicitContentWidth + 2 * padding
        implicitHeight: implicitContentHeight + 2 * padding
        padding: Theme.gapSnug
        margins: Theme.gapSmall
        closePolicy: T.Popup.NoAutoClose

        contentItem: Label {
            text: tip.text
            color: Theme.paper
            font.pixelSize: Theme.small
        }
        background: Rectangle {
            color: Theme.ink
            radius: Theme.gapSmall
        }
    }
}
