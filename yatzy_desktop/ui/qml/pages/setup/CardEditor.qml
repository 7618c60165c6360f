pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// Everything that can be changed on an own card.
Scroller {
    id: form

    required property Model.CardEditor editor

    function editName(): void {
        name.forceActiveFocus();
        name.selectAll();
    }

    spacing: Theme.gapSnug
    margin: Theme.gapWide

    GridLayout {
        columns: form.width >= Theme.sp(620) ? 2 : 1
        uniformCellWidths: true
        columnSpacing: Theme.gapHuge
        rowSpacing: Theme.gapSmall

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            spacing: Theme.gapSmall

            Setting {
                name: qsTr("Name")

                TextField {
                    id: name

                    readonly property string kept: form.editor.name
                    property string before
                    property bool typing: false

                    function follow(): void {
                        if (!typing)
                            text = before = kept;
                    }

                    objectName: "cardName"
                    Layout.fillWidth: true
                    name: qsTr("Name of the card")
                    maximumLength: form.editor.limits.name
                    Component.onCompleted: follow()
                    onKeptChanged: follow()
                    onActiveFocusChanged: follow()
                    onTextEdited: {
                        typing = true;
                        form.editor.rename(text, before);
                        typing = false;
                    }
                }
            }
            Switch {
                objectName: "bonus"
                text: qsTr("Bonus for the upper section")
                on: form.editor.bonusPoints > 0
                onFlipped: on => form.editor.switchBonus(on)
            }
            RowLayout {
                visible: form.editor.bonusPoints > 0
                spacing: Theme.gapSnug

                NumberField {
                    objectName: "bonusPoints"
                    name: qsTr("Points of the bonus")
                    value: form.editor.bonusPoints
                    least: 1
                    most: form.editor.limits.bonusPoints
                    onPicked: points => form.editor.setBonus(form.editor.bonusAt, points)
                    onRefused: reason => form.editor.refused(reason)
                }
                Paragraph {
                    text: qsTr("points for a sum of at least")
                    font.pixelSize: Theme.label
                }
                NumberField {
                    objectName: "bonusAt"
                    name: qsTr("Sum that earns the bonus")
                    value: form.editor.bonusAt
                    least: 1
                    most: form.editor.limits.bonusAt
                    onPicked: at => form.editor.setBonus(at, form.editor.bonusPoints)
                    onRefused: reason => form.editor.refused(reason)
                }
            }
        }
        Switch {
            objectName: "savedRolls"
            Layout.alignment: Qt.AlignTop
            visible: form.editor.maxi
            text: qsTr("Save unused rolls")
            explanation: qsTr("Rolls that you do not use are yours in a later turn.")
            on: form.editor.savedRolls
            onFlipped: on => form.editor.setSavedRolls(on)
        }
        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            visible: !form.editor.maxi
            spacing: Theme.gapSmall

            Choice {
                objectName: "rolls"
                name: qsTr("Rolls in a turn")
                choices: form.editor.limits.rolls.map(rolls => ({
                            "value": rolls,
                            "text": String(rolls)
                        }))
                value: form.editor.rolls
                onPicked: rolls => form.editor.setRolls(rolls)
            }
            Setting {
                name: qsTr("Extra points for each further Yatzy")

                NumberField {
                    objectName: "extraBonus"
                    enabled: form.editor.hasYatzy
                    name: qsTr("Extra bonus")
                    value: form.editor.extraBonus
                    most: form.editor.limits.points
                    onPicked: points => form.editor.setExtraBonus(points)
                    onRefused: reason => form.editor.refused(reason)
                }
            }
            Setting {
                name: qsTr("Joker")
                explanation: form.editor.hasYatzy ? form.editor.jokers.find(joker => joker.value === form.editor.joker).explanation : qsTr("A joker and an extra bonus need the Yatzy box.")

                Picker {
                    objectName: "joker"
                    enabled: form.editor.hasYatzy
                    name: qsTr("Joker")
                    choices: form.editor.jokers
                    value: form.editor.joker
                    onPicked: joker => form.editor.setJoker(joker)
                }
            }
        }
    }
    Section {
        title: form.editor.maxi ? qsTr("Lower boxes: their order and their fixed points") : qsTr("Lower boxes: what each needs, and what it scores")
        spacing: Theme.gapSmall

        OrderedRows {
            id: list
            count: form.editor.lower.length
            spacing: Theme.gapTiny
            onMoved: (index, place) => {
                const byKeys = (boxes.itemAt(index) as BoxEditor).activeFocus;
                form.editor.move(index, place);
                if (byKeys)
                    (boxes.itemAt(place) as BoxEditor).keepMoving();
            }

            // A row for every box that there can be, so that none is rebuilt under the cursor.
            Repeater {
                id: boxes
                model: form.editor.lower.length + form.editor.leftOut.length

                BoxEditor {
                    rows: list
                    editor: form.editor
                    room: form.width
                }
            }
        }
        Flow {
            Layout.fillWidth: true
            spacing: Theme.gapSmall

            Repeater {
                model: form.editor.leftOut

                Button {
                    required property string value
                    required text

                    objectName: `add ${value}`
                    glyph: "plus"
                    Accessible.name: qsTr("Add %1").arg(text)
                    onClicked: {
                        const [editor, row] = [form.editor, boxes.itemAt(list.count) as BoxEditor];
                        editor.add(value);
                        row.edit();
                    }
                }
            }
        }
    }
}
