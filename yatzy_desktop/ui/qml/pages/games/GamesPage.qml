pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import "../.."
import "../../controls"

Page {
    id: page

    // The next row slides under the pointer, where the second click of a double click would meet it.
    function takeAway(game: var): void {
        if (pause.running)
            return;
        pause.start();
        list.forceActiveFocus();
        if (game.deleted)
            view.bringBack(game.id);
        else
            view.remove(game.id);
    }
    function takeUp(game: var): void {
        if (game.deleted)
            takeAway(game);
        else
            view.resume(game.id);
    }

    title: qsTr("Games")

    Item {
        ListView {
            id: list

            readonly property var game: (currentItem as GameRow)?.game

            objectName: "gameList"
            anchors.fill: parent
            visible: !page.view.state.empty
            topMargin: Theme.gapSmall
            bottomMargin: Theme.gapSmall
            clip: true
            focus: true
            activeFocusOnTab: true
            boundsBehavior: Flickable.StopAtBounds
            acceptedButtons: Qt.NoButton
            highlightMoveDuration: 0
            cacheBuffer: 0 // rows built ahead of time could outlive a page that closes at once
            // Rows laid out before the page has its width would be very tall, and scroll the list.
            model: width > 0 ? page.view.rows : null
            T.ScrollBar.vertical: ScrollBar {}
            Accessible.role: Accessible.List
            Accessible.name: page.title

            Keys.onPressed: event => {
                const screenful = Math.floor(height / (currentItem?.height ?? height));
                const by = ({
                        [Qt.Key_Down]: 1,
                        [Qt.Key_Up]: -1,
                        [Qt.Key_PageDown]: screenful,
                        [Qt.Key_PageUp]: -screenful,
                        [Qt.Key_End]: count,
                        [Qt.Key_Home]: -count
                    })[event.key];
                event.accepted = true;
                if (by !== undefined) {
                    currentIndex = Math.max(0, Math.min(currentIndex + by, count - 1));
                    currentItem?.forceActiveFocus();
                } else if (!game || event.isAutoRepeat) {
                    event.accepted = false;
                } else if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter) {
                    page.takeUp(game);
                } else if (event.key === Qt.Key_Delete && !game.deleted) {
                    page.takeAway(game);
                } else {
                    event.accepted = false;
                }
            }

            delegate: GameRow {
                width: list.width
                marked: ListView.isCurrentItem && list.activeFocus
                onPointedAt: list.currentIndex = index
                onTakenUp: page.takeUp(game)
                onTakenAway: page.takeAway(game)
                onReviewed: page.app.navigator.push("review", game.id)
                onCopied: {
                    saver.gameId = game.id;
                    saver.save(page.view.suggestedCopy(game.id));
                }
            }
        }
        Nothing {
            anchors.fill: parent
            visible: page.view.state.empty
            glyph: page.view.state.shelf === "deleted" ? "trash-2" : "library"
            title: ({
                    "all": qsTr("No games yet"),
                    "unfinished": qsTr("No unfinished games"),
                    "finished": qsTr("No finished games yet"),
                    "deleted": qsTr("No deleted games")
                })[page.view.state.shelf]
            text: page.view.state.shelf === "deleted" ? qsTr("A game that you delete waits here for 30 days, in case you want it back.") : qsTr("Every game is saved here by itself, from its first roll. Stop whenever you like and carry on later.")
        }
        Timer {
            id: pause
            interval: Application.styleHints.mouseDoubleClickInterval
        }
        FileChooser {
            id: opener
            title: qsTr("Open a game file")
            filter: qsTr("Yatzy games (*.yatzy)")
            onChosen: file => page.app.openUrl(file)
        }
        FileChooser {
            id: saver

            property string gameId

            title: qsTr("Save a copy")
            filter: opener.filter
            suffix: "yatzy"
            onChosen: file => page.view.saveCopy(gameId, file)
        }
    }

    tools: [
        Segments {
            objectName: "shelves"
            Layout.preferredWidth: Math.min(implicitWidth, page.width - Theme.sp(300))
            name: qsTr("Which games to list")
            choices: page.view.state.shelves
            value: page.view.state.shelf
            onPicked: value => {
                page.view.showShelf(value);
                list.currentIndex = 0;
            }
        },
        Button {
            text: qsTr("Open a game file…")
            glyph: "folder-open"
            iconOnly: true
            onClicked: opener.open()
        }
    ]
}
