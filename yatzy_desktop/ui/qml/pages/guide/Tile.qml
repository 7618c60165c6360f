import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// A title and a few words, with an icon before them or dice after them.
Panel {
    id: tile

    required property string title
    required property string text
    required property string glyph
    required property string badge
    required property list<int> dice
    required property list<int> idle
    required property list<int> held
    property bool compact: false

    readonly property bool pictured: dice.length > 0

    Layout.fillHeight: true
    Accessible.name: title
    Accessible.description: [text, pictured ? tray.Accessible.name : "", badge].join(" ")

    RowLayout {
        spacing: tile.compact ? Theme.gapMedium : Theme.gapWide

        Rectangle {
            visible: tile.glyph !== ""
            implicitWidth: Theme.px(44)
            implicitHeight: implicitWidth
            radius: width / 2
            color: Theme.tint

            Icon {
                anchors.centerIn: parent
                name: tile.glyph
                size: Theme.px(22)
                color: Theme.accent
            }
        }
        ColumnLayout {
            Layout.alignment: tile.compact ? Qt.AlignTop : Qt.AlignVCenter
            spacing: Theme.gapHair

            Paragraph {
                text: tile.title
                strong: true
                font.pixelSize: Theme.lead
            }
            Paragraph {
                text: tile.text
                color: Theme.muted
                font.pixelSize: tile.compact ? Theme.note : Theme.label
            }
        }
        ColumnLayout {
            Layout.fillWidth: false
            visible: tile.pictured || chip.text !== ""
            spacing: Theme.gapSmall

            Tray {
                id: tray
                Layout.alignment: Qt.AlignRight
                visible: tile.pictured
                faces: tile.dice
                held: tile.held
                idle: tile.idle
                size: tile.compact ? Theme.sp(23) : Theme.px(32)
            }
            Chip {
                id: chip
                Layout.alignment: Qt.AlignRight
                visible: text !== ""
                text: tile.badge
            }
        }
    }
}
