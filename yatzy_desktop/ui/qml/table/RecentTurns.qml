pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import ".."
import "../board"
import "../controls"

// The last turns, the latest on top.
Rectangle {
    id: recent

    required property Model.Table table
    required property real room

    readonly property int lineHeight: Theme.sp(27)
    readonly property int count: Math.max(0, Math.min(table.recent.most, Math.floor((room - 2 * Theme.gapSmall) / lineHeight)))
    // The room for all its lines is kept from the first, so that the dice move up only once.
    readonly property int reserved: count * lineHeight + 2 * Theme.gapSmall
    readonly property list<int> ages: table.recent.ages
    readonly property list<string> names: table.recent.names
    readonly property list<int> seats: table.recent.seats
    readonly property list<string> dice: table.recent.dice
    readonly property list<string> boxes: table.recent.boxes
    readonly property list<int> points: table.recent.points
    readonly property list<string> spoken: table.recent.spoken
    readonly property list<Model.CardColumn> columns: table.board.columns
    readonly property int diceWidth: table.diceCount * (Theme.sp(20) + Theme.gapHair)
    readonly property real wordsWidth: width - diceWidth - Theme.sp(64) - 5 * Theme.gap

    objectName: "recentTurns"
    implicitHeight: Math.min(count, ages.length) * lineHeight + 2 * Theme.gapSmall
    radius: Theme.radiusMedium
    color: Theme.feltPanel
    Accessible.role: Accessible.List
    Accessible.name: qsTr("The last turns")

    Repeater {
        model: recent.table.recent.most

        // A model that grew with the turns would build every line again for each new one.
        Loader {
            id: place

            required property int index

            active: index < recent.ages.length
            sourceComponent: Item {
                id: line

                readonly property int index: place.index
                readonly property Model.CardColumn column: recent.columns[recent.seats[index]] ?? null
                readonly property int age: recent.ages[index] ?? 0
                readonly property color ink: age ? Theme.feltMuted : Theme.feltInk

                visible: age < recent.count
                x: Theme.gap
                y: Theme.gapSmall + age * height
                width: recent.width - 2 * x
                height: recent.lineHeight
                Accessible.role: Accessible.ListItem
                Accessible.name: recent.spoken[index] ?? ""

                Token {
                    id: token
                    y: (line.height - height) / 2
                    size: Theme.sp(20)
                    colour: line.column?.colour ?? 0
                    token: line.column?.token ?? ""
                }
                Caption {
                    id: who
                    x: token.width + Theme.gapSnug
                    width: recent.wordsWidth * 0.42
                    height: line.height
                    text: recent.names[line.index] ?? ""
                    strong: true
                    color: line.ink
                    font.pixelSize: Theme.label
                }
                Row {
                    id: faces

                    readonly property string dice: recent.dice[line.index] ?? ""

                    x: who.x + who.width + Theme.gap
                    y: token.y
                    width: recent.diceWidth
                    spacing: Theme.gapHair

                    Repeater {
                        model: faces.dice.length

                        FacePicture {
                            required property int index

                            face: Number(faces.dice[index] ?? 1)
                            size: token.size
                        }
                    }
                }
                Caption {
                    x: faces.x + faces.width + Theme.gap
                    width: recent.wordsWidth * 0.58
                    height: line.height
                    text: recent.boxes[line.index] ?? ""
                    color: line.ink
                    font.pixelSize: Theme.label
                }
                Label {
                    x: line.width - width
                    height: line.height
                    text: recent.points[line.index] ? `+${recent.points[line.index]}` : "0"
                    strong: true
                    color: line.ink
                    Accessible.ignored: true
                }
            }
        }
    }
}
