import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// What stands where there is nothing to show yet.
Item {
    id: nothing

    required property string glyph
    required property string title
    required property string text

    implicitHeight: column.implicitHeight + 2 * Theme.gapLarge

    ColumnLayout {
        id: column
        anchors.centerIn: parent
        width: Math.min(Theme.sp(420), nothing.width - 2 * Theme.gapLarge)
        spacing: Theme.gap

        Rectangle {
            Layout.alignment: Qt.AlignHCenter
            implicitWidth: Theme.px(84)
            implicitHeight: implicitWidth
            radius: width / 2
            color: Theme.tint

            Icon {
                anchors.centerIn: parent
                name: nothing.glyph
                size: Theme.px(38)
                color: Theme.accent
            }
        }
        Paragraph {
            text: nothing.title
            strong: true
            font.pixelSize: Theme.large
            horizontalAlignment: Text.AlignHCenter
        }
        Paragraph {
            text: nothing.text
            color: Theme.muted
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
