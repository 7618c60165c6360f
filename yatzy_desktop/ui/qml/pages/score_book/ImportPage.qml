pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

Page {
    id: page

    required property Model.ImportPage view
    readonly property bool hasBook: view.file !== ""

    title: hasBook ? view.file : qsTr("Import a score book")
    widest: Theme.sp(hasBook ? 1500 : 1080)
    footerShown: hasBook || view.reading
    onHasBookChanged: Qt.callLater(content.forceActiveFocus)

    tools: [
        Button {
            visible: page.hasBook && page.view.isChanged
            text: qsTr("Forget my answers")
            glyph: "undo-2"
            kind: "quiet"
            iconOnly: page.width < Theme.sp(1000)
            onClicked: page.view.startOver()
        },
        Button {
            visible: page.hasBook
            text: qsTr("Another file…")
            glyph: "folder-open"
            kind: "quiet"
            iconOnly: page.width < Theme.sp(1000)
            onClicked: chooser.open()
        }
    ]

    footer: [
        Paragraph {
            text: page.hasBook ? page.view.summary : qsTr("Reading the score book…")
            font.pixelSize: Theme.label
        },
        ProgressBar {
            visible: page.view.reading
            value: page.view.progress
            Accessible.name: qsTr("Reading the score book…")
        },
        Button {
            objectName: "importGames"
            visible: page.hasBook
            enabled: page.view.isSettled && page.view.newGames > 0
            text: qsTr("Import %n games", "", page.view.newGames)
            kind: "primary"
            onClicked: page.view.takeIn()
        }
    ]

    FocusScope {
        id: content
        focus: true

        Loader {
            anchors.fill: parent
            focus: true
            sourceComponent: page.hasBook ? book : layouts
        }
        Component {
            id: layouts

            Layouts {
                view: page.view
                onChoosing: chooser.open()
                onLeaving: page.app.navigator.open("games")
            }
        }
        Component {
            id: book

            Book {
                view: page.view
            }
        }
        FileChooser {
            id: chooser
            title: qsTr("Import a score book")
            filter: qsTr("Score books (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods)")
            onChosen: file => page.view.read(file)
        }
        // It keeps the player from moving while the library is held.
        Loader {
            active: page.view.storing !== ""
            sourceComponent: Dialog {
                title: page.view.storing
                Component.onCompleted: open()
                onClosed: page.view.storing !== "" && page.view.stop()

                ProgressBar {
                    Layout.fillWidth: true
                    value: page.view.progress
                    Accessible.name: page.view.storing
                }

                buttons: Button {
                    text: qsTr("Cancel")
                    onClicked: page.view.stop()
                }
            }
        }
    }
}
