pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// What the chosen rules let you play for, each box with example dice.
Section {
    id: section

    required property var boxes

    title: qsTr("Lower section")
    glyph: "notebook-pen"

    Grid {
        id: grid
        Layout.fillWidth: true
        columns: Math.max(1, Math.min(5, Math.floor(section.width / Theme.sp(180))))
        spacing: Theme.px(8)

        Repeater {
            model: section.boxes

            Rectangle {
                id: tile

                required property var modelData

                width: Math.floor((grid.width + grid.spacing) / grid.columns - grid.spacing)
                height: example.y + example.height + Theme.px(10)
                radius: Theme.radius
                color: Theme.sunken
                Accessible.role: Accessible.StaticText
                Accessible.name: `${modelData.title}: ${modelData.text}`

                Caption {
                    id: name
                    x: Theme.gap
                    y: Theme.px(8)
                    width: tile.width - 2 * x
                    text: tile.modelData.title
                    strong: true
                    font.pixelSize: Theme.sp(14)
                }
                DiceStrip {
                    id: example
                    x: name.x
                    y: name.y + name.height + Theme.px(4)
                    faces: tile.modelData.dice
                    size: Theme.sp(20)
                    Accessible.ignored: true
                }
                Caption {
                    anchors.right: name.right
                    anchors.verticalCenter: example.verticalCenter
                    text: tile.modelData.score
                    strong: true
                    color: Theme.accent
                }
            }
        }
    }
}
