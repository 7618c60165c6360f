import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// A title and a few words, with an icon before them or dice after them.
Panel {
    id: tile

    required property var modelData
    property bool compact: false

    readonly property bool pictured: modelData.dice.length > 0

    Layout.fillHeight: true
    padding: Theme.px(compact ? 12 : 14)
    Accessible.name: modelData.title
    Accessible.description: [modelData.text, pictured ? tray.Accessible.name : "", modelData.badge].join(" ")

    RowLayout {
        spacing: Theme.px(tile.compact ? 10 : 16)

        Rectangle {
            visible: tile.modelData.glyph !== ""
            implicitWidth: Theme.px(44)
            implicitHeight: implicitWidth
            radius: width / 2
            color: Theme.tint

            Icon {
                anchors.centerIn: parent
                name: tile.modelData.glyph
                size: Theme.px(22)
                color: Theme.accent
            }
        }
        ColumnLayout {
            Layout.alignment: tile.compact ? Qt.AlignTop : Qt.AlignVCenter
            spacing: Theme.px(2)

            Paragraph {
                text: tile.modelData.title
                strong: true
                font.pixelSize: Theme.sp(17)
            }
            Paragraph {
                text: tile.modelData.text
                color: Theme.muted
                font.pixelSize: Theme.sp(tile.compact ? 14 : 15)
            }
        }
        ColumnLayout {
            Layout.fillWidth: false
            visible: tile.pictured || badge.text !== ""
            spacing: Theme.gapSmall

            Tray {
                id: tray
                Layout.alignment: Qt.AlignRight
                visible: tile.pictured
                faces: tile.modelData.dice
                held: tile.modelData.held
                idle: tile.modelData.idle
                size: tile.compact ? Theme.sp(23) : Theme.px(32)
            }
            Chip {
                id: badge
                Layout.alignment: Qt.AlignRight
                visible: text !== ""
                text: tile.modelData.badge
            }
        }
    }
}
