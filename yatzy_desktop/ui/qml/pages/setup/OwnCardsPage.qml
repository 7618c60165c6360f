pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import "../.."
import "../../board/rules"
import "../../controls"

Page {
    id: page

    required property Model.OwnCards view
    readonly property bool editing: view.current !== ""

    component Tool: Button {
        kind: "quiet"
        iconOnly: page.width < Theme.sp(1250)
    }

    title: qsTr("Your own cards")
    widest: Theme.sp(editing ? 1320 : 900)

    Item {
        Scroller {
            anchors.fill: parent
            visible: !page.editing
            focus: visible

            Section {
                title: qsTr("Start from the card that is most like yours")

                Paragraph {
                    text: qsTr("Then change the bonus, the rolls and the boxes until it counts as you do at home. The coach and the computer players learn it by themselves.")
                    color: Theme.muted
                }
                Repeater {
                    model: page.view.starts

                    CardChoice {
                        required property string value
                        required text

                        objectName: `from ${value}`
                        chosen: false
                        Accessible.role: Accessible.Button
                        Accessible.checkable: false
                        onClicked: {
                            const [view, form] = [page.view, editor];
                            view.startFrom(value);
                            form.editName();
                        }
                    }
                }
            }
        }
        CardEditor {
            id: editor
            width: parent.width - side.width
            height: parent.height
            visible: page.editing
            focus: visible
            editor: page.view.editor
        }
        Scroller {
            id: side
            anchors.right: parent.right
            width: Math.min(Theme.sp(330), parent.width * 0.33)
            height: parent.height
            visible: page.editing
            margin: Theme.gap

            CardSample {
                title: page.view.editor.name
                subtitle: page.view.editor.line
                lines: page.view.editor.sample
            }
        }
        FileChooser {
            id: opener
            title: qsTr("Open a card file")
            filter: qsTr("Yatzy cards (*.yatzycard)")
            onChosen: file => page.view.openFile(file)
        }
        FileChooser {
            id: saver
            title: qsTr("Save the card as a file")
            filter: opener.filter
            suffix: "yatzycard"
            onChosen: file => page.view.saveFile(file)
        }
    }

    tools: [
        Picker {
            objectName: "whichCard"
            visible: page.view.cards.length > 0
            name: qsTr("Card")
            choices: page.view.cards
            value: page.view.current
            displayText: choices[current]?.text ?? qsTr("Open a card")
            onPicked: key => page.view.open(key)
            popup.width: Theme.sp(400)
        },
        Tool {
            objectName: "newCard"
            visible: page.editing
            text: qsTr("New")
            glyph: "plus"
            onClicked: page.view.open("")
        },
        Tool {
            objectName: "copyCard"
            visible: page.editing
            text: qsTr("Copy")
            glyph: "copy"
            onClicked: {
                page.view.copy();
                editor.editName();
            }
        },
        Tool {
            objectName: "deleteCard"
            visible: page.editing
            text: qsTr("Delete")
            glyph: "trash-2"
            onClicked: page.view.remove()
        },
        Tool {
            objectName: "saveCardFile"
            visible: page.editing
            text: qsTr("Save as a file…")
            glyph: "save"
            onClicked: saver.save(page.view.suggestedFile)
        },
        Tool {
            objectName: "openCardFile"
            text: qsTr("Open a file…")
            glyph: "folder-open"
            onClicked: opener.open()
        }
    ]
    footerShown: editing
    footer: [
        Paragraph {
            objectName: "cardProblem"
            text: page.view.problem || (page.width < Theme.sp(900) ? "" : qsTr("Changes are kept as you make them. Games already begun keep their card as it was."))
            strong: page.view.problem !== ""
            color: page.view.problem ? Theme.danger : Theme.muted
            font.pixelSize: Theme.note
        },
        Button {
            objectName: "undoChanges"
            enabled: page.view.changed
            text: qsTr("Undo the changes")
            glyph: "undo-2"
            onClicked: page.view.undoChanges()
        },
        Button {
            objectName: "useCard"
            text: qsTr("Use this card")
            glyph: "check"
            kind: "primary"
            onClicked: page.view.use()
        }
    ]
}
