pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

Page {
    id: page

    required property Model.AboutPage view

    title: qsTr("About")

    Scroller {
        focus: true

        RowLayout {
            spacing: Theme.gapLarge

            Image {
                Layout.preferredWidth: Theme.px(128)
                Layout.preferredHeight: Theme.px(128)
                source: page.view.icon
                sourceSize.width: Theme.px(128) * Screen.devicePixelRatio
                Accessible.ignored: true
            }
            ColumnLayout {
                spacing: Theme.gapHair

                Paragraph {
                    text: "Yatzy Desktop"
                    strong: true
                    font.pixelSize: Theme.display
                }
                Paragraph {
                    text: qsTr("The dice game for one to eight players. It never connects out, and listens only while you have invited phones.")
                }
                Paragraph {
                    text: [qsTr("Version %1").arg(page.view.version), page.view.builtWith].join(" · ")
                    color: Theme.muted
                }
            }
        }
        Columns {
            Section {
                title: qsTr("Folders in use")
                glyph: "folder-open"

                Repeater {
                    model: page.view.folders

                    FolderRow {
                        onChosen: page.view.openFolder(path)
                    }
                }
            }
            Section {
                title: qsTr("Licences")
                glyph: "scale"

                Repeater {
                    model: page.view.parts

                    RowLayout {
                        id: part

                        required property string name
                        required property string licence

                        Paragraph {
                            text: part.name
                        }
                        Label {
                            text: part.licence
                            color: Theme.muted
                        }
                    }
                }
                Paragraph {
                    text: qsTr("Qt is © The Qt Company and others. You may replace it with your own build.")
                    color: Theme.muted
                    font.pixelSize: Theme.small
                }
                Button {
                    objectName: "licences"
                    text: qsTr("Show the licence texts")
                    glyph: "file-text"
                    onClicked: page.view.openFolder(page.view.licences)
                }
            }
        }
        Divider {}
        Paragraph {
            text: qsTr("Yahtzee is a trademark of Hasbro, and Kniffel of Schmidt Spiele. These names are used only to describe scorecards and their boxes. Yatzy Desktop is not affiliated with Hasbro or Schmidt Spiele, nor endorsed by them.")
            color: Theme.muted
            font.pixelSize: Theme.small
        }
    }
}
