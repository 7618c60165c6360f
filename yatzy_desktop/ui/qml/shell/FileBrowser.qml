pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Yatzy as Model
import ".."
import "../controls"

// Chooses a file on Linux. While the desktop's own dialog is open this one holds the window still, because
// on Wayland that dialog is not modal.
Dialog {
    id: dialog

    required property Model.FileBrowser browser
    // Null once its page has been closed.
    property FileChooser chooser

    // The suggestion is empty when opening.
    function ask(asker: FileChooser, suggestion: url): void {
        chooser = asker;
        title = asker.title;
        browser.begin(asker.title, asker.filter, asker.suffix, suggestion);
        open();
    }
    function submit(): void {
        if (browser.submit(field.text))
            field.text = browser.suggestion;
    }
    function pick(name: string, folder: bool): void {
        if (folder) {
            browser.visit(`./${name}`);
        } else {
            field.text = name;
            browser.saving ? browser.retype() : submit();
        }
    }

    width: Math.min(Theme.sp(640), (parent?.width ?? 0) - 2 * Theme.gapLarge)
    closePolicy: browser.waiting ? T.Popup.NoAutoClose : T.Popup.CloseOnEscape
    onAboutToHide: browser.stopWaiting()

    Connections {
        target: dialog.browser

        function onNeeded(): void {
            dialog.open();
            field.text = dialog.browser.suggestion;
            field.forceActiveFocus();
            field.selectAll();
        }
        function onDeclined(): void {
            dialog.close();
        }
        function onChosen(file: url): void {
            dialog.close();
            dialog.chooser ? dialog.chooser.chosen(file) : dialog.browser.tellUnused(file);
        }
    }
    Paragraph {
        visible: dialog.browser.waiting
        text: qsTr("Choose the file in the window that has opened.")
    }
    Flow {
        visible: !dialog.browser.waiting
        Layout.fillWidth: true
        spacing: Theme.gapSmall

        Repeater {
            model: dialog.browser.places

            Button {
                required property string label
                required property string path

                text: label
                onClicked: dialog.browser.visit(path)
            }
        }
    }
    RowLayout {
        visible: !dialog.browser.waiting

        Button {
            text: qsTr("Parent folder")
            glyph: "chevron-up"
            iconOnly: true
            onClicked: dialog.browser.visit("..")
        }
        Label {
            Layout.fillWidth: true
            text: dialog.browser.folder
            color: Theme.muted
            elide: Text.ElideLeft
        }
        Button {
            objectName: "allFiles"
            text: qsTranslate("Files", "All files")
            checked: dialog.browser.allFiles
            onClicked: dialog.browser.showAllFiles(!checked)
        }
    }
    Well {
        visible: !dialog.browser.waiting
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.px(216)
        ringed: list.activeFocus

        ListView {
            id: list
            anchors.fill: parent
            anchors.margins: Theme.gapTiny
            clip: true
            model: dialog.browser.entries
            activeFocusOnTab: true
            boundsBehavior: Flickable.StopAtBounds
            highlightMoveDuration: 0
            cacheBuffer: 0
            T.ScrollBar.vertical: ScrollBar {}
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Files and folders")

            delegate: MenuItem {
                required property string name
                required property bool folder

                width: list.width
                text: name
                glyph: folder ? "folder-open" : "file-text"
                highlighted: hovered || activeFocus
                focusPolicy: Qt.NoFocus
                onClicked: dialog.pick(name, folder)
                Keys.onReturnPressed: click()
                Accessible.role: Accessible.ListItem
            }
        }
    }
    TextField {
        id: field
        objectName: "fileName"
        visible: !dialog.browser.waiting
        Layout.fillWidth: true
        name: qsTr("File name")
        placeholderText: name
        onTextEdited: dialog.browser.retype()
        Keys.onReturnPressed: event => event.isAutoRepeat || dialog.submit()
        Keys.onEnterPressed: event => event.isAutoRepeat || dialog.submit()
    }
    Paragraph {
        visible: text !== "" && !dialog.browser.waiting
        text: dialog.browser.note
        color: Theme.danger
        onTextChanged: note => note && Accessible.announce(note)
    }

    buttons: [
        Button {
            text: qsTr("Cancel")
            kind: "quiet"
            onClicked: dialog.close()
        },
        Button {
            visible: dialog.browser.waiting
            text: qsTranslate("Files", "Use the built-in dialog")
            onClicked: dialog.browser.browse()
        },
        Button {
            visible: !dialog.browser.waiting
            text: dialog.browser.replacing ? qsTr("Replace") : dialog.browser.saving ? qsTr("Save") : qsTr("Open")
            kind: "primary"
            enabled: field.length > 0
            onClicked: dialog.submit()
        }
    ]
}
