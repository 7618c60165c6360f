pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// The questions and the waiting that go with export, backup and restore.
Item {
    id: dialogs

    required property Model.Chores chores

    function exportCsv(): void {
        table.save(chores.suggestion(table.suffix));
    }
    function backUp(): void {
        target.save(chores.suggestion(target.suffix));
    }
    function restore(): void {
        source.open();
    }

    FileChooser {
        id: table
        title: qsTr("Export to CSV")
        filter: qsTr("Spreadsheet tables (*.csv)")
        suffix: "csv"
        onChosen: file => dialogs.chores.exportCsv(file)
    }
    FileChooser {
        id: target
        title: qsTr("Back up all games")
        filter: qsTr("Yatzy backups (*.yatzybackup)")
        suffix: "yatzybackup"
        onChosen: file => dialogs.chores.backUp(file)
    }
    FileChooser {
        id: source
        title: qsTr("Restore a backup")
        filter: target.filter
        onChosen: file => dialogs.chores.check(file)
    }
    Loader {
        active: dialogs.chores.doing !== ""
        sourceComponent: Dialog {
            title: dialogs.chores.doing
            Component.onCompleted: open()
            onClosed: dialogs.chores.doing === title && dialogs.chores.stop()

            ProgressBar {
                Layout.fillWidth: true
                value: dialogs.chores.progress
                Accessible.name: dialogs.chores.doing
            }

            buttons: Button {
                text: qsTr("Cancel")
                onClicked: dialogs.chores.stop()
            }
        }
    }
    Loader {
        active: dialogs.chores.question !== ""
        sourceComponent: Dialog {
            title: source.title
            Component.onCompleted: open()
            onClosed: dialogs.chores.dismiss()

            Paragraph {
                text: dialogs.chores.question
            }
            Paragraph {
                text: qsTr("Merge adds the games that you lack. Replace leaves only the backup’s games, and keeps a backup of your present ones.")
                color: Theme.muted
            }

            buttons: [
                Button {
                    text: qsTr("Cancel")
                    kind: "quiet"
                    onClicked: dialogs.chores.dismiss()
                },
                Button {
                    text: qsTr("Replace")
                    kind: "danger"
                    onClicked: dialogs.chores.takeIn(true)
                },
                Button {
                    text: qsTr("Merge")
                    kind: "primary"
                    onClicked: dialogs.chores.takeIn(false)
                }
            ]
        }
    }
}
