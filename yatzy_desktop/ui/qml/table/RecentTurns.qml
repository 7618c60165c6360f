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

    readonly property int lineHeight: Math.max(Theme.sp(22), Math.min(Theme.sp(32), (room - 2 * Theme.gapSmall) / table.recent.most))
    readonly property int count: Math.max(0, Math.min(table.recent.most, Math.floor((room - 2 * Theme.gapSmall) / lineHeight)))
    readonly property list<int> ages: table.recent.ages
    readonly property list<string> names: table.recent.names
    readonly property list<int> seats: table.recent.seats
    readonly property list<string> dice: table.recent.dice
    readonly property list<string> boxes: table.recent.boxes
    readonly property list<int> points: table.recent.points
    readonly property list<string> spoken: table.recent.spoken
    readonly property list<Model.CardColumn> columns: table.board.columns
    readonly property int faceSize: Math.min(Theme.px(22), lineHeight - Theme.gapTiny)
    // Beside the coach the dice go first, then the names, for which the tokens stand, and last the boxes.
    readonly property int diceWidth: width > Theme.sp(250) + Theme.px(150) ? table.diceCount * (faceSize + Theme.gapHair) + Theme.gap : 0
    readonly property real wordsWidth: width - diceWidth - lineHeight - Theme.sp(30) - 2 * Theme.gapMedium - Theme.gapTiny
    readonly property real nameWidth: wordsWidth > Theme.sp(150) ? wordsWidth * 0.38 : 0

    objectName: "recentTurns"
    visible: count > 0 && ages.length > 0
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
                x: Theme.gapMedium
                y: Theme.gapSmall + age * height
                width: recent.width - 2 * x
                height: recent.lineHeight
                Accessible.role: Accessible.ListItem
                Accessible.name: recent.spoken[index] ?? ""

                Token {
                    id: token
                    y: (line.height - height) / 2
                    size: line.height - Theme.gapHair
                    colour: line.column?.colour ?? 0
                    token: line.column?.token ?? ""
                }
                Caption {
                    id: who
                    x: token.width + Theme.gapSmall
                    visible: width > 0
                    width: recent.nameWidth
                    height: line.height
                    text: recent.names[line.index] ?? ""
                    strong: true
                    color: line.ink
                    font.pixelSize: Theme.label
                }
                Row {
                    id: faces

                    readonly property string dice: recent.dice[line.index] ?? ""

                    x: who.x + who.width + (who.visible ? Theme.gapSnug : 0)
                    y: (line.height - recent.faceSize) / 2
                    visible: width > 0
                    width: recent.diceWidth
                    spacing: Theme.gapHair

                    Repeater {
                        model: faces.dice.length

                        FacePicture {
                            required property int index

                            face: Number(faces.dice[index] ?? 1)
                            size: recent.faceSize
                        }
                    }
                }
                Caption {
                    x: faces.x + faces.width
                    visible: width > Theme.sp(84)
                    width: recent.wordsWidth - (faces.x - who.x)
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
                    font.pixelSize: Theme.label
                    Accessible.ignored: true
                }
            }
        }
    }
}
