import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import ".."

T.MenuItem {
    id: item

    property string glyph
    property string keys

    implicitWidth: implicitContentWidth + 2 * horizontalPadding
    implicitHeight: Theme.control
    horizontalPadding: Theme.gapMedium
    opacity: enabled ? 1 : Theme.disabled
    hoverEnabled: true
    Accessible.name: text

    background: Rectangle {
        radius: Theme.radius
        color: item.highlighted ? Theme.tint : "transparent"
        border.width: item.highlighted ? Theme.hairline : 0
        border.color: Theme.accent
    }
    contentItem: RowLayout {
        spacing: Theme.gapMedium

        Icon {
            Layout.preferredWidth: size
            name: item.glyph
            color: Theme.accent
        }
        Caption {
            Layout.fillWidth: true
            text: item.text
        }
        Caption {
            visible: text !== ""
            text: item.keys
            color: Theme.muted
            font.pixelSize: Theme.small
        }
    }
}
