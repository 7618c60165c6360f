pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// Two players' totals, with what the dice gave each and what each gave away.
RowLayout {
    id: row

    required property Model.Duel duel
    property bool onFelt: false

    Layout.fillWidth: true
    Layout.fillHeight: false
    uniformCellSizes: true
    spacing: Theme.gapSnug

    Repeater {
        model: row.duel.sides

        Rectangle {
            id: side

            required property string name
            required property string note
            required property string total
            required property string luck
            required property string givenAway
            required property bool leads
            required property string spoken
            required property int colour
            required property string token

            readonly property bool narrow: row.width < Theme.sp(350) || row.duel.sides.some(each => each.name.length * Theme.sp(20) > row.width - Theme.sp(210))
            readonly property bool dim: row.onFelt && !leads
            readonly property color ink: dim ? Theme.feltInk : Theme.ink
            readonly property color muted: dim ? Theme.feltMuted : Theme.muted

            Layout.fillWidth: true
            Layout.fillHeight: true
            implicitHeight: figures.implicitHeight + 2 * Theme.gapMedium
            radius: Theme.radiusMedium
            color: dim ? Theme.feltPanel : row.onFelt ? Theme.paper : Theme.sunken
            border.width: leads ? Theme.stroke : Theme.contrast ? Theme.hairline : 0
            border.color: leads ? Theme.gold : Theme.feltLine
            Accessible.role: Accessible.StaticText
            Accessible.name: spoken

            component Total: Caption {
                text: side.total
                strong: true
                color: side.ink
                font.pixelSize: Theme.title
            }
            component Fact: RowLayout {
                property alias name: label.text
                property alias figure: value.text

                spacing: Theme.gapSmall

                Paragraph {
                    id: label
                    color: side.muted
                    font.pixelSize: Theme.note
                    Accessible.ignored: true
                }
                Caption {
                    id: value
                    strong: true
                    color: side.ink
                    font.pixelSize: Theme.note
                }
            }

            ColumnLayout {
                id: figures
                x: Theme.gap
                y: Theme.gapMedium
                width: parent.width - 2 * x
                spacing: 0

                RowLayout {
                    spacing: Theme.gapSmall

                    Token {
                        colour: side.colour
                        token: side.token
                    }
                    Paragraph {
                        text: side.name
                        strong: true
                        color: side.ink
                        font.pixelSize: Theme.lead
                        Accessible.ignored: true
                    }
                    Total {
                        visible: !side.narrow
                    }
                }
                Total {
                    visible: side.narrow
                }
                Fact {
                    name: qsTr("Luck")
                    figure: side.luck
                }
                Fact {
                    name: qsTr("Given away")
                    figure: side.givenAway
                }
                Paragraph {
                    visible: text !== ""
                    text: side.note
                    color: side.muted
                    font.pixelSize: Theme.small
                    Accessible.ignored: true
                }
            }
        }
    }
}
