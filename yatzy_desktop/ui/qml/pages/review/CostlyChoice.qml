pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

// A mistake, the better choice and the reason. It opens that roll on the table.
MomentButton {
    id: choice

    required property int moment
    required property list<int> dice
    required property string grade
    required property string occasion
    required property string cost
    required property string points
    required property string played
    required property string better
    required property string reason

    component Side: RowLayout {
        id: side

        required property string name
        required property string text
        required property real nameWidth
        readonly property real naturalNameWidth: label.implicitWidth
        property bool better: false

        spacing: Theme.gapSmall

        Icon {
            Layout.alignment: Qt.AlignTop
            Layout.topMargin: Theme.sp(2)
            name: side.better ? "lightbulb" : "dices"
            size: Theme.sp(16)
            color: side.better ? Theme.accent : Theme.muted
        }
        Caption {
            id: label
            Layout.alignment: Qt.AlignTop
            Layout.preferredWidth: Math.max(implicitWidth, side.nameWidth) + Theme.gapSmall
            text: side.name
            color: Theme.muted
            font.pixelSize: Theme.note
        }
        Paragraph {
            text: side.text
            strong: side.better
            color: side.better ? Theme.accent : Theme.ink
            font.pixelSize: Theme.note
            Accessible.ignored: true
        }
    }

    Accessible.name: [occasion, strip.Accessible.name, cost, points, made.name, made.text, advised.name, advised.text].join("\n")
    Accessible.description: reason

    contentItem: ColumnLayout {
        spacing: Theme.gapHair

        RowLayout {
            Layout.bottomMargin: Theme.gapHair
            spacing: Theme.gapMedium

            DiceStrip {
                id: strip
                faces: choice.dice
                size: Theme.sp(24)
                Accessible.ignored: true
            }
            Paragraph {
                text: choice.occasion
                color: Theme.muted
                font.pixelSize: Theme.small
                Accessible.ignored: true
            }
            Caption {
                text: choice.points
                color: Theme.muted
                font.pixelSize: Theme.small
            }
            Caption {
                text: choice.cost
                strong: true
                color: choice.grade === "slip" ? Theme.muted : Theme.ink
                font.pixelSize: Theme.large
            }
        }
        Side {
            id: made
            name: qsTr("Played")
            text: choice.played
            nameWidth: advised.naturalNameWidth
        }
        Side {
            id: advised
            name: qsTr("Better")
            text: choice.better
            nameWidth: made.naturalNameWidth
            better: true
        }
        Paragraph {
            text: choice.reason
            color: Theme.muted
            font.pixelSize: Theme.small
            Accessible.ignored: true
        }
    }
}
