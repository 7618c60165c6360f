import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// One kind of mistake: what it costs, where it is heading, and a way to practise it.
Rectangle {
    id: habit

    required property string kind
    required property string name
    required property string tip
    required property string cost
    required property string trend
    required property string trendText

    signal drilled

    Layout.fillWidth: true
    Layout.fillHeight: true
    implicitHeight: column.implicitHeight + 2 * Theme.gap
    radius: Theme.radius
    color: Theme.sunken

    ColumnLayout {
        id: column
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.gapHair

        Paragraph {
            text: habit.name
            strong: true
        }
        Paragraph {
            text: habit.cost
            strong: true
            color: Theme.accent
        }
        RowLayout {
            visible: habit.trend !== ""

            Icon {
                name: habit.trend === "shrinking" ? "trending-down" : "trending-up"
                size: Theme.body
                color: habit.trend === "growing" ? Theme.muted : Theme.accent
            }
            Paragraph {
                text: habit.trendText
                font.pixelSize: Theme.small
            }
        }
        Paragraph {
            Layout.fillHeight: true
            text: habit.tip
            color: Theme.muted
            font.pixelSize: Theme.small
        }
        Button {
            objectName: `drill ${habit.kind}`
            Layout.topMargin: Theme.gapSmall
            text: qsTr("Practise this")
            glyph: "puzzle"
            onClicked: habit.drilled()
            Accessible.description: habit.name
        }
    }
}
