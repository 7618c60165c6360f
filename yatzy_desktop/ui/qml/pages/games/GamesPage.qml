pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Yatzy as Model
import "../.."
import "../../controls"

Place {
    id: page

    required property Model.GamesPage view

    // The next row slides under the pointer, where the second click of a double click would meet it.
    function takeAway(game: GameRow): void {
        if (pause.running)
            return;
        pause.start();
        list.forceActiveFocus();
        if (game.deleted)
            view.bringBack(game.gameId);
        else
            view.remove(game.gameId);
    }
    function takeUp(game: GameRow): void {
        if (game.deleted)
            takeAway(game);
        else
            view.resume(game.gameId);
    }

    PlaceSheet {
        place: page

        Item {
            ListView {
                id: list

                readonly property GameRow game: currentItem as GameRow

                objectName: "gameList"
                anchors.fill: parent
                visible: !page.view.empty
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
                Accessible.name: qsTr("Games")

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
                    } else if ((event.key === Qt.Key_Delete || event.key === Qt.Key_Backspace) && !game.deleted) {
                        // Qt calls the Mac's delete key Backspace.
                        page.takeAway(game);
                    } else {
                        event.accepted = false;
                    }
                }

                delegate: GameRow {
                    width: list.width
                    marked: ListView.isCurrentItem && list.activeFocus
                    onPointedAt: list.currentIndex = index
                    onTakenUp: page.takeUp(this)
                    onTakenAway: page.takeAway(this)
                    onReviewed: page.app.navigator.push("review", gameId)
                    onShared: subject => page.app.navigator.push("share", subject)
                    onCopied: page.app.askToCopy(gameId)
                }
            }
            Nothing {
                anchors.fill: parent
                visible: page.view.empty
                glyph: page.view.shelf === "deleted" ? "trash-2" : "library"
                title: ({
                        "all": qsTr("No games yet"),
                        "unfinished": qsTr("No unfinished games"),
                        "finished": qsTr("No finished games yet"),
                        "deleted": qsTr("No deleted games")
                    })[page.view.shelf]
                text: page.view.shelf === "deleted" ? qsTr("A game that you delete waits here for 30 days, in case you want it back.") : qsTr("Every game is saved here by itself, from its first roll. Stop whenever you like and carry on later.")
            }
            Timer {
                id: pause
                interval: Application.styleHints.mouseDoubleClickInterval
            }
        }
    }

    tools: Segments {
        objectName: "shelves"
        Layout.fillWidth: true
        name: qsTr("Which games to list")
        onFelt: true
        choices: page.view.shelves
        value: page.view.shelf
        onPicked: value => {
            page.view.showShelf(value);
            list.currentIndex = 0;
        }
    }
}
