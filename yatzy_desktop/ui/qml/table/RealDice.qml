import Yatzy as Model
import "../board"

// Where the faces of real dice are entered.
PadKeys {
    required property Model.Application app
    readonly property Model.Pad scorePad: app.table.scorePad

    entered: scorePad.entered
    rollsLeft: scorePad.rollsLeft
    mostRollsLeft: scorePad.mostRollsLeft
    askRollsLeft: app.table.coach.advising || app.table.savesRolls
    manyRolls: app.table.savesRolls || mostRollsLeft > 2
    onTyped: face => scorePad.type(face)
    onErased: scorePad.erase(-1)
    onRollsPicked: count => scorePad.setRollsLeft(count)
}
