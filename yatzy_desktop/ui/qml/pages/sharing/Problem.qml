import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// What is wrong, said beside the thing that it is wrong with.
RowLayout {
    property alias text: words.text

    visible: text !== ""
    spacing: Theme.gapSnug

    Icon {
        Layout.alignment: Qt.AlignTop
        Layout.topMargin: Theme.gapHair
        name: "triangle-alert"
        color: Theme.danger
    }
    Paragraph {
        id: words
        color: Theme.danger
    }
}
