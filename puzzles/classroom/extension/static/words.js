// Made from the catalogues: see tests/README.md.

export const words = {
  "ja": {
    "Bring that back": "それまでの内容に戻す",
    "Cancel": "キャンセル",
    "Change learner": "学習者を交代",
    "Check the connection. If a filter blocks it, show this to your teacher.": "接続を確かめましょう。フィルターで止められているときは、この画面を先生に見せましょう。",
    "Close": "閉じる",
    "Download": "ダウンロード",
    "Each learner's work is kept apart, and nothing is deleted. There is no password: anyone at this device can open anyone's work.": "作業内容は学習者ごとに分けて保存され、何も消えません。パスワードはないので、この端末を使う人は誰の作業内容でも開けます。",
    "Fetching your work…": "作業を読み込んでいます…",
    "First learner": "最初の学習者",
    "Go on from the file": "このファイルから再開",
    "Go on here": "このタブで続ける",
    "Loading {name}": "{name} を読み込んでいます",
    "New here? Type your name:": "初めての人は、名前を入力しましょう：",
    "Open a download": "ファイルから再開",
    "Python could not start, because this could not be loaded:": "次のものを読み込めなかったため、Pythonを起動できませんでした：",
    "Start my own": "新しく始める",
    "Starting Python. The first visit takes longest.": "Python を起動しています。初回は時間がかかります。",
    "That name is above. Choose it if it is yours, or add to your name.": "その名前は上にあります。自分のものなら選び、別の人なら名前に何か付け足しましょう。",
    "The name in the file is “{name}”.": "ファイルに書かれている名前は「{name}」です。",
    "This file has been changed somewhere else. When you go on, your version is kept in the folder “earlier”.": "このファイルは、別の場所で変更されました。続けると、このタブの内容は「earlier」フォルダーに残ります。",
    "This was opened in another tab, and only that tab saves it now.": "別のタブで開かれたため、今はそのタブだけが保存します。",
    "Try again": "もう一度試す",
    "Type your name first.": "先に名前を入力しましょう。",
    "What was there before is kept as {path}.": "それまでの内容は{path}に残してあります。",
    "Who is working?": "誰が使いますか？",
    "You already have work in {path} on this device. Replace it with the file that you chose? Your work is then kept in the folder “earlier”.": "この端末の{path}には、すでに作業があります。選んだファイルに置き換えますか。今の作業は、フォルダー「earlier」に残ります。",
    "Your file is now open as {path}.": "ファイルを{path}として開きました。",
    "Your file is now saved as {path}.": "ファイルを{path}として保存しました。",
    "Your latest work in {name} is not saved. Download it to keep it.": "{name}の最新の作業内容が保存されていません。ダウンロードして残しましょう。",
    "{name} could not be opened ({reason}). Try again.": "{name}を開けませんでした({reason})。もう一度試しましょう。",
    "{name} is not a notebook. Choose a file that Download gave you.": "{name}はノートブックではありません。「ダウンロード」で保存したファイルを選びましょう。"
  }
};
