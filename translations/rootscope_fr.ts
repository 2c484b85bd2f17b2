<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>Engine</name>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>Analysing %1</source>
        <translation>Analyse de %1</translation>
    </message>
    <message>
        <source>Looking for the figure&apos;s files</source>
        <translation>Recherche des fichiers de la figure</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Calcul en cours</translation>
    </message>
    <message>
        <source>The features are too large for float32. Choose the precision fp64.</source>
        <translation>Les caractéristiques sont trop grandes pour float32. Choisissez la précision fp64.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>There are no readable test photos.</source>
        <translation>Aucune photo de test n’est lisible.</translation>
    </message>
    <message>
        <source>Fitting %1 classifiers</source>
        <translation>Ajustement de %1 classifieurs</translation>
    </message>
    <message>
        <source>The data set has the class “%1”, which the head was not trained on.</source>
        <translation>Le jeu de données contient la classe «&#xa0;%1&#xa0;», sur laquelle la tête n’a pas été entraînée.</translation>
    </message>
    <message>
        <source>The classifier has only %1 classes.</source>
        <translation>Le classifieur n’a que %1 classes.</translation>
    </message>
    <message>
        <source>The feature map&apos;s shape is %1. Either its channels or its locations must number at most 8,192.</source>
        <translation>La carte de caractéristiques a la forme %1. Ses canaux ou ses positions doivent être au plus 8 192.</translation>
    </message>
    <message>
        <source>The features hold NaN or infinity.</source>
        <translation>Les caractéristiques contiennent NaN ou l’infini.</translation>
    </message>
    <message>
        <source>Running the network on %1 photos</source>
        <translation>Passage du réseau sur %1 photos</translation>
    </message>
    <message>
        <source>%1 descriptors of %2 values need %3 GB, and half this machine&apos;s memory is %4 GB. Choose a sketch, such as --pooling ts.</source>
        <translation>%1 descripteurs de %2 valeurs demandent %3 Go, et la moitié de la mémoire de cette machine fait %4 Go. Choisissez une esquisse, par exemple --pooling ts.</translation>
    </message>
    <message>
        <source>Fine-tuning, epoch %1 of %2</source>
        <translation>Affinage, époque %1 sur %2</translation>
    </message>
    <message>
        <source>The network&apos;s input would be %1 x %2 pixels; the limit is 16 megapixels.</source>
        <translation>L’entrée du réseau ferait %1 x %2 pixels&#xa0;; la limite est de 16 mégapixels.</translation>
    </message>
    <message>
        <source>The photo is resized to %1 x %2 pixels, which is smaller than the crop.</source>
        <translation>La photo est redimensionnée à %1 x %2 pixels, soit moins que le recadrage.</translation>
    </message>
    <message>
        <source>This is not a head made by rootscope train.</source>
        <translation>Ceci n’est pas une tête produite par rootscope train.</translation>
    </message>
    <message>
        <source>This head was saved by a newer Rootscope. Update to open it.</source>
        <translation>Cette tête a été enregistrée par un Rootscope plus récent. Mettez-le à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>The file is damaged: %1.</source>
        <translation>Le fichier est endommagé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>Chargement de %1</translation>
    </message>
    <message>
        <source>The file does not say how its input is scaled, and ViTs differ in that. Give --mean and --std: 0.5 and 0.5, or imagenet for both.</source>
        <translation>Le fichier n’indique pas comment son entrée est mise à l’échelle, et les ViT diffèrent sur ce point. Donnez --mean et --std&#xa0;: 0.5 et 0.5, ou imagenet pour les deux.</translation>
    </message>
    <message>
        <source>This head belongs to the model %1. The weights of %2 are not the ones that it was trained on.</source>
        <translation>Cette tête appartient au modèle %1. Les poids de %2 ne sont pas ceux sur lesquels elle a été entraînée.</translation>
    </message>
    <message>
        <source>The head takes features of %1 channels, but these have %2.</source>
        <translation>La tête attend des caractéristiques à %1 canaux, mais celles-ci en ont %2.</translation>
    </message>
    <message>
        <source>Timing %1</source>
        <translation>Chronométrage de %1</translation>
    </message>
    <message>
        <source>Drawing sketches (%1)</source>
        <translation>Tirage des esquisses (%1)</translation>
    </message>
    <message>
        <source>Training needs readable photos of at least two classes.</source>
        <translation>L’entraînement demande des photos lisibles d’au moins deux classes.</translation>
    </message>
    <message>
        <source>There is no device %1: the last is cuda:%2.</source>
        <translation>Le périphérique %1 n’existe pas&#xa0;: le dernier est cuda:%2.</translation>
    </message>
    <message>
        <source>The file lists %1 names, but the classifier has %2 classes.</source>
        <translation>Le fichier liste %1 noms, mais le classifieur a %2 classes.</translation>
    </message>
    <message>
        <source>Line %1 is not a number followed by a value.</source>
        <translation>La ligne %1 n’est pas un nombre suivi d’une valeur.</translation>
    </message>
    <message>
        <source>There is no line for %1.</source>
        <translation>Il n’y a pas de ligne pour %1.</translation>
    </message>
    <message>
        <source>The file is missing, or has no readable “%1”.</source>
        <translation>Le fichier manque, ou n’a pas de «&#xa0;%1&#xa0;» lisible.</translation>
    </message>
    <message>
        <source>It is not clear which column holds the labels. Head it “label”.</source>
        <translation>On ne sait pas quelle colonne contient les étiquettes. Intitulez-la «&#xa0;label&#xa0;».</translation>
    </message>
    <message>
        <source>The row “%1” needs a path, a label and, if there is a split column, train, val or test.</source>
        <translation>La ligne «&#xa0;%1&#xa0;» doit avoir un chemin, une étiquette et, s’il y a une colonne de partage, train, val ou test.</translation>
    </message>
    <message>
        <source>No labelled photos were found. Give a folder with a folder for each class, or a CSV file of paths and labels.</source>
        <translation>Aucune photo étiquetée n’a été trouvée. Donnez un dossier avec un dossier par classe, ou un fichier CSV de chemins et d’étiquettes.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Ceci n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Le fichier ne peut pas être lu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Le fichier ne peut pas être écrit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The folder cannot be made: %1.</source>
        <translation>Le dossier ne peut pas être créé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The folder cannot be read: %1.</source>
        <translation>Le dossier ne peut pas être lu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no such file, and the hub has no public model of this name (HTTP %1). For a private or gated model, set HF_TOKEN.</source>
        <translation>Ce fichier n’existe pas, et le hub n’a pas de modèle public de ce nom (HTTP %1). Pour un modèle privé ou à accès restreint, définissez HF_TOKEN.</translation>
    </message>
    <message>
        <source>The model hub cannot be reached (%1). To use a local file instead, choose File &gt; Open, or pass --model FILE.</source>
        <translation>Le hub de modèles est injoignable (%1). Pour utiliser un fichier local, choisissez Fichier &gt; Ouvrir, ou passez --model FICHIER.</translation>
    </message>
    <message>
        <source>The download cannot be written to %1: %2.</source>
        <translation>Le téléchargement ne peut pas être écrit dans %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Downloading %1 (%2 MB)</source>
        <translation>Téléchargement de %1 (%2 Mo)</translation>
    </message>
    <message>
        <source>The download of %1 does not match its checksum, and was thrown away. Try again.</source>
        <translation>Le téléchargement de %1 ne correspond pas à sa somme de contrôle et a été supprimé. Réessayez.</translation>
    </message>
    <message>
        <source>The weights, or some shards of them, are not there.</source>
        <translation>Les poids, ou certains de leurs fragments, sont absents.</translation>
    </message>
    <message>
        <source>There is no such file, and the hub has no weights under this name.</source>
        <translation>Ce fichier n’existe pas, et le hub n’a pas de poids sous ce nom.</translation>
    </message>
    <message>
        <source>The .npy header has no readable “%1”.</source>
        <translation>L’en-tête .npy n’a pas de «&#xa0;%1&#xa0;» lisible.</translation>
    </message>
    <message>
        <source>The array&apos;s shape is (%1); the limit is 536 million values.</source>
        <translation>Le tableau a la forme (%1)&#xa0;; la limite est de 536 millions de valeurs.</translation>
    </message>
    <message>
        <source>The file is truncated.</source>
        <translation>Le fichier est tronqué.</translation>
    </message>
    <message>
        <source>This is not a .npy file.</source>
        <translation>Ceci n’est pas un fichier .npy.</translation>
    </message>
    <message>
        <source>The array&apos;s type is %1. Save it as float16, float32 or float64.</source>
        <translation>Le tableau est de type %1. Enregistrez-le en float16, float32 ou float64.</translation>
    </message>
    <message>
        <source>The photo has %1 x %2 pixels; the limit is 250 megapixels.</source>
        <translation>La photo fait %1 x %2 pixels&#xa0;; la limite est de 250 mégapixels.</translation>
    </message>
    <message>
        <source>This is not a photo in a format that Rootscope reads.</source>
        <translation>Ceci n’est pas une photo dans un format que Rootscope lit.</translation>
    </message>
    <message>
        <source>The %1 data is truncated, damaged, or in a rare coding such as 12-bit JPEG.</source>
        <translation>Les données %1 sont tronquées, endommagées, ou dans un codage rare comme le JPEG 12 bits.</translation>
    </message>
    <message>
        <source>The file is damaged: the size of %1 does not fit its shape.</source>
        <translation>Le fichier est endommagé&#xa0;: la taille de %1 ne correspond pas à sa forme.</translation>
    </message>
    <message>
        <source>This is not a model in a format that Rootscope reads.</source>
        <translation>Ceci n’est pas un modèle dans un format que Rootscope lit.</translation>
    </message>
    <message>
        <source>The file is damaged: its header claims %1 bytes.</source>
        <translation>Le fichier est endommagé&#xa0;: son en-tête annonce %1 octets.</translation>
    </message>
    <message>
        <source>The text is not in UTF-8. Save it as UTF-8.</source>
        <translation>Le texte n’est pas en UTF-8. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>A quotation mark is opened in row %1 and never closed.</source>
        <translation>Un guillemet est ouvert à la ligne %1 et jamais fermé.</translation>
    </message>
    <message>
        <source>The zip archive is truncated or damaged, or is not one of PyTorch&apos;s.</source>
        <translation>L’archive zip est tronquée ou endommagée, ou ne vient pas de PyTorch.</translation>
    </message>
    <message>
        <source>The checkpoint was compressed after it was saved. Open it in PyTorch, and save it again.</source>
        <translation>Le point de contrôle a été compressé après son enregistrement. Ouvrez-le dans PyTorch et enregistrez-le de nouveau.</translation>
    </message>
    <message>
        <source>Iterating in %1</source>
        <translation>Itération en %1</translation>
    </message>
    <message>
        <source>The model has no layer %1. Its layers are %2.</source>
        <translation>Le modèle n’a pas de couche %1. Ses couches sont %2.</translation>
    </message>
    <message>
        <source>The model gives NaN or infinity, first at %1.</source>
        <translation>Le modèle donne NaN ou l’infini, d’abord à %1.</translation>
    </message>
    <message>
        <source>The TorchScript model failed: %1</source>
        <translation>Le modèle TorchScript a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>The file does not say whether its last stage has stride 1, as mpncovresnet&apos;s has. Give --stride 16 if so, or else --stride 32.</source>
        <translation>Le fichier n’indique pas si son dernier étage a un pas de 1, comme mpncovresnet. Donnez --stride 16 si c’est le cas, sinon --stride 32.</translation>
    </message>
    <message>
        <source>The classifier takes %1 values, which suggests a sketch, but the file does not say how it was drawn. Give --origin fast-mpn-cov or --origin hawkeye.</source>
        <translation>Le classifieur prend %1 valeurs, ce qui évoque une esquisse, mais le fichier n’indique pas comment elle a été tirée. Donnez --origin fast-mpn-cov ou --origin hawkeye.</translation>
    </message>
    <message>
        <source>The model&apos;s tensor %1 has an unexpected shape, %2.</source>
        <translation>Le tenseur %1 du modèle a une forme inattendue, %2.</translation>
    </message>
    <message>
        <source>The file does not say how many attention heads the model has. Give their number with --heads.</source>
        <translation>Le fichier n’indique pas le nombre de têtes d’attention du modèle. Donnez-le avec --heads.</translation>
    </message>
    <message>
        <source>The model lacks the tensor %1.</source>
        <translation>Il manque au modèle le tenseur %1.</translation>
    </message>
    <message>
        <source>Pseudo root</source>
        <translation>Pseudo-racine</translation>
    </message>
    <message>
        <source>Fast root</source>
        <translation>Racine rapide</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacte</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>Compacte</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>There is no method named %1.</source>
        <translation>Aucune méthode ne s’appelle %1.</translation>
    </message>
    <message>
        <source>This method normalises the pooled matrix, so there are no locations to take the mean of.</source>
        <translation>Cette méthode normalise la matrice agrégée&#xa0;: il n’y a donc pas de positions dont prendre la moyenne.</translation>
    </message>
    <message>
        <source>The gradient is no longer finite. Try a lower learning rate.</source>
        <translation>Le gradient n’est plus fini. Essayez un taux d’apprentissage plus faible.</translation>
    </message>
    <message>
        <source>Fitting the classifier</source>
        <translation>Ajustement du classifieur</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory is full, so the work has moved to the CPU.</source>
        <translation>La mémoire du GPU est pleine&#xa0;; le calcul se poursuit sur le processeur.</translation>
    </message>
    <message>
        <source>The file changed while it was being read. Try again.</source>
        <translation>Le fichier a changé pendant sa lecture. Réessayez.</translation>
    </message>
    <message>
        <source>This needs about %1 MB of memory, and only %2 MB may be used.</source>
        <translation>Il faut environ %1 Mo de mémoire, et seuls %2 Mo sont permis.</translation>
    </message>
    <message>
        <source>The file has %1 MB; the limit for its kind is %2 MB.</source>
        <translation>Le fichier fait %1 Mo&#xa0;; la limite pour ce type est de %2 Mo.</translation>
    </message>
    <message>
        <source>The largest feature is %1, which is outside the range of float32. Scale the features.</source>
        <translation>La plus grande caractéristique vaut %1, hors de la plage de float32. Mettez les caractéristiques à l’échelle.</translation>
    </message>
    <message>
        <source>The file is damaged: it lacks “%1”.</source>
        <translation>Le fichier est endommagé&#xa0;: il lui manque «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This head is of version 1, and knows its training photos only by name and size. One that was renamed or edited may be scored, and a new one that matches is left out. Train it again to be sure.</source>
        <translation>Cette tête est de version 1 et ne connaît ses photos d’entraînement que par leur nom et leur taille. Une photo renommée ou modifiée peut être évaluée, et une nouvelle qui leur ressemble est écartée. Entraînez-la de nouveau pour en être sûr.</translation>
    </message>
    <message>
        <source>It is one of the training photos.</source>
        <translation>C’est l’une des photos d’entraînement.</translation>
    </message>
    <message>
        <source>All %1 photos to be scored are training photos, so none is left. Give other photos.</source>
        <translation>Les %1 photos à évaluer sont toutes des photos d’entraînement&#xa0;: il n’en reste aucune. Donnez d’autres photos.</translation>
    </message>
    <message>
        <source>Every photo to be scored is in two classes at once, so none is left.</source>
        <translation>Chaque photo à évaluer est dans deux classes à la fois&#xa0;: il n’en reste aucune.</translation>
    </message>
    <message>
        <source>Reading %1 photos</source>
        <translation>Lecture de %1 photos</translation>
    </message>
    <message>
        <source>The same photo is in another class, as %1.</source>
        <translation>La même photo est dans une autre classe, sous le nom %1.</translation>
    </message>
    <message>
        <source>It is the same photo as %1.</source>
        <translation>C’est la même photo que %1.</translation>
    </message>
    <message>
        <source>It is in no class&apos;s folder.</source>
        <translation>Elle n’est dans le dossier d’aucune classe.</translation>
    </message>
    <message>
        <source>The folder %1 holds no photos.</source>
        <translation>Le dossier %1 ne contient aucune photo.</translation>
    </message>
    <message>
        <source>The folders are named as a split, but have no folders of classes in them. Sort the photos into such folders, or give a CSV file of paths and labels.</source>
        <translation>Les dossiers portent les noms d’une partition, mais ne contiennent pas de dossiers de classes. Rangez les photos dans de tels dossiers, ou donnez un fichier CSV de chemins et d’étiquettes.</translation>
    </message>
    <message>
        <source>The 20-pixel copyright banner is cut from the bottom of each photo.</source>
        <translation>Le bandeau de copyright de 20 pixels est retiré du bas de chaque photo.</translation>
    </message>
    <message>
        <source>cars_annos.mat labels the photos of a folder car_ims, which is not there. For cars_train and cars_test, which are numbered otherwise, add cars_train_annos.mat and cars_test_annos_withlabels.mat.</source>
        <translation>cars_annos.mat étiquette les photos d’un dossier car_ims, qui est absent. Pour cars_train et cars_test, numérotés autrement, ajoutez cars_train_annos.mat et cars_test_annos_withlabels.mat.</translation>
    </message>
    <message>
        <source>Without cars_test_annos_withlabels.mat the test photos have no labels, so only cars_train is used, and scores are not those of the official split.</source>
        <translation>Sans cars_test_annos_withlabels.mat, les photos de test n’ont pas d’étiquettes&#xa0;: seul cars_train est utilisé, et les scores ne sont pas ceux de la partition officielle.</translation>
    </message>
    <message>
        <source>Photos are in column %1, labels in %2, and the split in %3.</source>
        <translation>Les photos sont dans la colonne %1, les étiquettes dans %2 et la partition dans %3.</translation>
    </message>
    <message>
        <source>Photos are in column %1, and labels in %2.</source>
        <translation>Les photos sont dans la colonne %1, et les étiquettes dans %2.</translation>
    </message>
    <message>
        <source>“%1” is taken for the class “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» est pris pour la classe «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>For training: %1. For testing: %2.</source>
        <translation>Pour l’entraînement&#xa0;: %1. Pour le test&#xa0;: %2.</translation>
    </message>
    <message>
        <source>ROOTSCOPE_CACHE_GB is “%1”, which is not a number of gigabytes, such as 50.</source>
        <translation>ROOTSCOPE_CACHE_GB vaut «&#xa0;%1&#xa0;», qui n’est pas un nombre de gigaoctets, tel que 50.</translation>
    </message>
    <message>
        <source>The name is not in UTF-8. Rename the file or its folder.</source>
        <translation>Le nom n’est pas en UTF-8. Renommez le fichier ou son dossier.</translation>
    </message>
    <message>
        <source>The file has %1 pages or frames, of which only the first is used.</source>
        <translation>Le fichier a %1 pages ou images, dont seule la première est utilisée.</translation>
    </message>
    <message>
        <source>Pixel values in the range %1 are scaled to full brightness.</source>
        <translation>Les valeurs de pixels de la plage %1 sont étirées à la pleine luminosité.</translation>
    </message>
    <message>
        <source>The %1 data is truncated, damaged or in a rare coding: %2.</source>
        <translation>Les données %1 sont tronquées, endommagées ou dans un codage rare&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This photo is in HDR (PQ or HLG), whose look depends on the screen. Export it as SDR.</source>
        <translation>Cette photo est en HDR (PQ ou HLG), dont l’aspect dépend de l’écran. Exportez-la en SDR.</translation>
    </message>
    <message>
        <source>Further channels are not used: %1.</source>
        <translation>Canaux supplémentaires non utilisés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This is a camera&apos;s raw file, or holds only a preview. Export it as TIFF or JPEG.</source>
        <translation>C’est un fichier brut d’appareil photo, ou il ne contient qu’un aperçu. Exportez-le en TIFF ou en JPEG.</translation>
    </message>
    <message>
        <source>This is a workbook or an archive, not text. Save a workbook as “CSV UTF-8”, and unpack an archive.</source>
        <translation>C’est un classeur ou une archive, pas du texte. Enregistrez un classeur en «&#xa0;CSV UTF-8&#xa0;», et décompressez une archive.</translation>
    </message>
    <message>
        <source>This TIFF has samples of %1 bits, which Rootscope does not read.</source>
        <translation>Ce TIFF a des échantillons de %1 bits, que Rootscope ne lit pas.</translation>
    </message>
    <message>
        <source>This TIFF holds complex numbers. Save their magnitude instead.</source>
        <translation>Ce TIFF contient des nombres complexes. Enregistrez plutôt leur module.</translation>
    </message>
    <message>
        <source>This is a TorchScript program, which can do whatever you can. To run it, give its path as the model: %1</source>
        <translation>Ceci est un programme TorchScript, qui peut faire tout ce que vous pouvez faire. Pour l’exécuter, donnez son chemin comme modèle : %1</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as a CUDA library does not load (%1). Fetch them with rootscope-fetch-cuda, or in a clone with ./run.</source>
        <translation>Le GPU est inutilisable, car une bibliothèque CUDA ne se charge pas (%1). Récupérez-les avec rootscope-fetch-cuda, ou dans un clone avec ./run.</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as this run began on the CPU. Start Rootscope again.</source>
        <translation>Le GPU est inutilisable, car cette exécution a commencé sur le CPU. Relancez Rootscope.</translation>
    </message>
    <message>
        <source>CUDA is not available, as there is no NVIDIA driver. Choose the device auto or cpu.</source>
        <translation>CUDA n’est pas disponible, car il n’y a pas de pilote NVIDIA. Choisissez le périphérique auto ou cpu.</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as its driver does not start (%1). If it was just updated, restart the machine; otherwise see what nvidia-smi says.</source>
        <translation>Le GPU est inutilisable, car son pilote ne démarre pas (%1). S’il vient d’être mis à jour, redémarrez la machine ; sinon, consultez nvidia-smi.</translation>
    </message>
    <message>
        <source>CUDA is not available, as the driver shows no card. See CUDA_VISIBLE_DEVICES, or choose the device auto or cpu.</source>
        <translation>CUDA n’est pas disponible, car le pilote ne montre aucune carte. Vérifiez CUDA_VISIBLE_DEVICES, ou choisissez le périphérique auto ou cpu.</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as the %1 has compute capability %2, and CUDA 13 needs 7.5 (GTX 16, RTX 20, T4) or later.</source>
        <translation>Le GPU est inutilisable, car la carte %1 a une capacité de calcul de %2, et CUDA 13 exige 7.5 (GTX 16, RTX 20, T4) ou plus.</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as its driver supports CUDA %1, not 13. Install NVIDIA&apos;s driver 580 or later.</source>
        <translation>Le GPU est inutilisable, car son pilote prend en charge CUDA %1, et non 13. Installez le pilote NVIDIA 580 ou plus récent.</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as it failed its check against the CPU (%1). Update its driver, and check it again with rootscope doctor.</source>
        <translation>Le GPU est inutilisable, car sa vérification par rapport au CPU a échoué (%1). Mettez son pilote à jour, puis vérifiez-le de nouveau avec rootscope doctor.</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as its memory is full. nvidia-smi shows what is using it.</source>
        <translation>Le GPU est inutilisable, car sa mémoire est pleine. nvidia-smi montre ce qui l’occupe.</translation>
    </message>
    <message>
        <source>Starting the GPU</source>
        <translation>Démarrage du GPU</translation>
    </message>
    <message>
        <source>The GPU failed (%1), so the work has moved to the CPU.</source>
        <translation>Le GPU a échoué (%1) ; le travail se poursuit donc sur le CPU.</translation>
    </message>
    <message>
        <source>The precision tf32 exists only on a GPU of compute capability 8.0 or later.</source>
        <translation>La précision tf32 n’existe que sur un GPU de capacité de calcul 8.0 ou plus.</translation>
    </message>
    <message>
        <source>Drawing the frames</source>
        <translation>Dessin des images</translation>
    </message>
    <message>
        <source>An ONNX model runs in the precision that it was exported in. Choose fp32.</source>
        <translation>Un modèle ONNX s’exécute dans la précision de son export. Choisissez fp32.</translation>
    </message>
    <message>
        <source>No output is a feature map, so the last one within the graph is used.</source>
        <translation>Aucune sortie n’est une carte de caractéristiques&#xa0;: la dernière du graphe est utilisée.</translation>
    </message>
    <message>
        <source>The input&apos;s mean and deviation are taken to be ImageNet&apos;s. --mean and --std say otherwise.</source>
        <translation>La moyenne et l’écart type de l’entrée sont supposés être ceux d’ImageNet. --mean et --std les changent.</translation>
    </message>
    <message>
        <source>Tensors of the file that are not used: %1, such as %2.</source>
        <translation>Tenseurs du fichier non utilisés&#xa0;: %1, comme %2.</translation>
    </message>
    <message>
        <source>The model&apos;s scores lie between 0 and 1, and are taken as probabilities.</source>
        <translation>Les scores du modèle sont entre 0 et 1, et sont pris pour des probabilités.</translation>
    </message>
    <message>
        <source>The model&apos;s scores are taken to be logits.</source>
        <translation>Les scores du modèle sont pris pour des logits.</translation>
    </message>
    <message>
        <source>The classifier was trained at the size %1. At this one its probabilities are less reliable, and often lower.</source>
        <translation>Le classifieur a été entraîné à la taille %1. À celle-ci, ses probabilités sont moins fiables, et souvent plus basses.</translation>
    </message>
    <message>
        <source>The model is a regression, so no classes are shown.</source>
        <translation>Le modèle est une régression&#xa0;: aucune classe n’est affichée.</translation>
    </message>
    <message>
        <source>The model&apos;s vector of %1 values may be an embedding, so no classes are shown. If it holds classes, name them with --classes.</source>
        <translation>Le vecteur de %1 valeurs du modèle est peut-être un plongement&#xa0;: aucune classe n’est affichée. S’il contient des classes, nommez-les avec --classes.</translation>
    </message>
    <message>
        <source>The 1,000 classes are taken to be ImageNet&apos;s. --classes says otherwise.</source>
        <translation>Les 1 000 classes sont supposées être celles d’ImageNet. --classes les change.</translation>
    </message>
    <message>
        <source>The classes are taken to exclude each other, as under a softmax.</source>
        <translation>Les classes sont supposées s’exclure, comme sous un softmax.</translation>
    </message>
    <message>
        <source>The single score is taken to be the logit of a sigmoid.</source>
        <translation>Le score unique est pris pour le logit d’une sigmoïde.</translation>
    </message>
    <message>
        <source>This head was trained on feature files, so it takes no photos.</source>
        <translation>Cette tête a été entraînée sur des fichiers de caractéristiques&#xa0;: elle ne prend pas de photos.</translation>
    </message>
    <message>
        <source>The file holds no array of floating-point numbers.</source>
        <translation>Le fichier ne contient aucun tableau de nombres à virgule flottante.</translation>
    </message>
    <message>
        <source>The file has no array %1. Its arrays are %2.</source>
        <translation>Le fichier n’a pas de tableau %1. Ses tableaux sont %2.</translation>
    </message>
    <message>
        <source>Of the file&apos;s %1 arrays, %2 is used. --layer picks another.</source>
        <translation>Des %1 tableaux du fichier, %2 est utilisé. --layer en choisit un autre.</translation>
    </message>
    <message>
        <source>The array is a batch of %1, so --item must be less than that.</source>
        <translation>Le tableau est un lot de %1&#xa0;: --item doit être inférieur.</translation>
    </message>
    <message>
        <source>Of the batch of %1, the first is used. --item picks another.</source>
        <translation>Du lot de %1, le premier est utilisé. --item en choisit un autre.</translation>
    </message>
    <message>
        <source>This head was trained on photos, so it is scored on photos only.</source>
        <translation>Cette tête a été entraînée sur des photos&#xa0;: elle n’est évaluée que sur des photos.</translation>
    </message>
    <message>
        <source>Feature files have no mirror images. Leave out --flip.</source>
        <translation>Les fichiers de caractéristiques n’ont pas d’image miroir. Omettez --flip.</translation>
    </message>
    <message>
        <source>These features have %1 channels, but the others have %2.</source>
        <translation>Ces caractéristiques ont %1 canaux, mais les autres en ont %2.</translation>
    </message>
    <message>
        <source>Reading %1 feature files</source>
        <translation>Lecture de %1 fichiers de caractéristiques</translation>
    </message>
    <message>
        <source>Feature files have no network to fine-tune.</source>
        <translation>Les fichiers de caractéristiques n’ont pas de réseau à affiner.</translation>
    </message>
    <message>
        <source>A TorchScript or ONNX model cannot be fine-tuned. Save it with torch.export.</source>
        <translation>Un modèle TorchScript ou ONNX ne peut pas être affiné. Enregistrez-le avec torch.export.</translation>
    </message>
    <message>
        <source>The photos are used, and not the %1 feature files among them. To use those, list them in a CSV file.</source>
        <translation>Les photos sont utilisées, et non les %1 fichiers de caractéristiques parmi elles. Pour utiliser ceux-ci, listez-les dans un fichier CSV.</translation>
    </message>
    <message>
        <source>The data set lists both photos and feature files. Give one kind alone.</source>
        <translation>Le jeu de données mêle photos et fichiers de caractéristiques. N’en donnez qu’une sorte.</translation>
    </message>
    <message>
        <source>The samples are feature files, so no network is run.</source>
        <translation>Les exemples sont des fichiers de caractéristiques&#xa0;: aucun réseau n’est exécuté.</translation>
    </message>
    <message>
        <source>This archive was saved by PyTorch %1, in a format that Rootscope does not read. Export the model with PyTorch 2.9 or later.</source>
        <translation>Cette archive a été enregistrée par PyTorch %1, dans un format que Rootscope ne lit pas. Exportez le modèle avec PyTorch 2.9 ou ultérieur.</translation>
    </message>
    <message>
        <source>%1 is no plain tensor, as in a quantised model. Export the model in floating point.</source>
        <translation>%1 n’est pas un tenseur ordinaire, comme dans un modèle quantifié. Exportez le modèle en virgule flottante.</translation>
    </message>
    <message>
        <source>This archive holds compiled code or several programs. Save one program with torch.export.save.</source>
        <translation>Cette archive contient du code compilé ou plusieurs programmes. Enregistrez un seul programme avec torch.export.save.</translation>
    </message>
    <message>
        <source>The model must take one batch of images, (N, 3, H, W) in floating point, but takes %1.</source>
        <translation>Le modèle doit prendre un lot d’images, (N, 3, H, W) en virgule flottante, mais prend %1.</translation>
    </message>
    <message>
        <source>The program has an argument of the kind %1, which Rootscope does not run.</source>
        <translation>Le programme a un argument du genre %1, que Rootscope n’exécute pas.</translation>
    </message>
    <message>
        <source>The program calls %1, which is not among the tensor operators that Rootscope runs.</source>
        <translation>Le programme appelle %1, qui n’est pas parmi les opérateurs de tenseurs que Rootscope exécute.</translation>
    </message>
    <message>
        <source>The zip archive is truncated or damaged.</source>
        <translation>L’archive zip est tronquée ou endommagée.</translation>
    </message>
    <message>
        <source>Waiting %1 s, as the model hub asks</source>
        <translation>Attente de %1 s, à la demande du hub de modèles</translation>
    </message>
    <message>
        <source>There is no such file. For one of timm&apos;s models, add the tag of its weights, as in resnet50.a1_in1k.</source>
        <translation>Ce fichier n’existe pas. Pour un modèle de timm, ajoutez l’étiquette de ses poids, comme dans resnet50.a1_in1k.</translation>
    </message>
    <message>
        <source>The file is truncated, or is no ONNX model.</source>
        <translation>Le fichier est tronqué, ou n’est pas un modèle ONNX.</translation>
    </message>
    <message>
        <source>ONNX Runtime cannot run this model: %1</source>
        <translation>ONNX Runtime ne peut pas exécuter ce modèle&#xa0;: %1</translation>
    </message>
    <message>
        <source>The model must take one batch of images in float32, but takes %1.</source>
        <translation>Le modèle doit prendre un lot d’images en float32, mais prend %1.</translation>
    </message>
    <message>
        <source>The model was exported for the size %1 alone. Use that, or export it with dynamic shapes.</source>
        <translation>Le modèle n’a été exporté que pour la taille %1. Utilisez-la, ou exportez-le avec des formes dynamiques.</translation>
    </message>
    <message>
        <source>There are no features to fit a schedule to.</source>
        <translation>Il n’y a pas de caractéristiques auxquelles ajuster une suite d’étapes.</translation>
    </message>
    <message>
        <source>The file holds no network under %1. Its tensors have names such as %2.</source>
        <translation>Le fichier ne contient aucun réseau sous %1. Ses tenseurs ont des noms comme %2.</translation>
    </message>
    <message>
        <source>The architecture is not ResNet, VGG, ConvNeXt, ViT, DINO, CLIP, SigLIP or Swin. The file holds %1 tensors, such as %2. Save the model with torch.export.</source>
        <translation>L’architecture n’est ni ResNet, VGG, ConvNeXt, ViT, DINO, CLIP, SigLIP ni Swin. Le fichier contient %1 tenseurs, comme %2. Enregistrez le modèle avec torch.export.</translation>
    </message>
    <message>
        <source>The file holds a LoRA adapter that is not merged into the weights. Call merge_and_unload() on the model, and save it again.</source>
        <translation>Le fichier contient un adaptateur LoRA non fusionné dans les poids. Appelez merge_and_unload() sur le modèle, et enregistrez-le à nouveau.</translation>
    </message>
    <message>
        <source>Of the file&apos;s networks, “%1” is used and not “%2”. --network picks another.</source>
        <translation>Des réseaux du fichier, «&#xa0;%1&#xa0;» est utilisé et non «&#xa0;%2&#xa0;». --network en choisit un autre.</translation>
    </message>
    <message>
        <source>The checkpoint is from self-supervised training, so %1 is taken to be a projection, and no classes are shown. --classifier says otherwise.</source>
        <translation>Le point de contrôle vient d’un entraînement auto-supervisé&#xa0;: %1 est pris pour une projection, et aucune classe n’est affichée. --classifier change cela.</translation>
    </message>
    <message>
        <source>No classes are shown, as the file does not say how its linear layers (%1) are applied. Name the classifier with --classifier, or save the model with torch.export.</source>
        <translation>Aucune classe n’est affichée, car le fichier ne dit pas comment ses couches linéaires (%1) s’appliquent. Nommez le classifieur avec --classifier, ou enregistrez le modèle avec torch.export.</translation>
    </message>
    <message>
        <source>%1 is taken to be CLIP&apos;s projection, so no classes are shown. --classifier says otherwise.</source>
        <translation>%1 est pris pour la projection de CLIP&#xa0;: aucune classe n’est affichée. --classifier change cela.</translation>
    </message>
    <message>
        <source>No classes are shown, as %1 follows a pooling that Rootscope does not have. Save the model with torch.export.</source>
        <translation>Aucune classe n’est affichée, car %1 suit une agrégation que Rootscope n’a pas. Enregistrez le modèle avec torch.export.</translation>
    </message>
    <message>
        <source>The classifier is taken to be %1 and then %2, with nothing between them.</source>
        <translation>Le classifieur est supposé être %1 puis %2, sans rien entre eux.</translation>
    </message>
    <message>
        <source>The classifier is taken to be %1, on the pooled features. --classifier says otherwise.</source>
        <translation>Le classifieur est supposé être %1, sur les caractéristiques agrégées. --classifier change cela.</translation>
    </message>
    <message>
        <source>The file has no linear layer %1 that takes the %2 pooled features.</source>
        <translation>Le fichier n’a pas de couche linéaire %1 qui prenne les %2 caractéristiques agrégées.</translation>
    </message>
    <message>
        <source>The layers of %1 are taken to have a ReLU between them.</source>
        <translation>Les couches de %1 sont supposées séparées par un ReLU.</translation>
    </message>
    <message>
        <source>The norm %1 is taken to come before the classifier.</source>
        <translation>La normalisation %1 est supposée précéder le classifieur.</translation>
    </message>
    <message>
        <source>The norms&apos; epsilon is taken to be 1e-5, as in timm&apos;s ConvNeXt-XXL.</source>
        <translation>L’epsilon des normalisations est supposé valoir 1e-5, comme dans le ConvNeXt-XXL de timm.</translation>
    </message>
    <message>
        <source>This variant of the architecture is not supported (%1). Save it with torch.export.</source>
        <translation>Cette variante de l’architecture n’est pas prise en charge (%1). Enregistrez-la avec torch.export.</translation>
    </message>
    <message>
        <source>This is a variant that Rootscope cannot run: it has no use for %1. Save it with torch.export.</source>
        <translation>C’est une variante que Rootscope ne peut pas exécuter&#xa0;: il n’a pas l’usage de %1. Enregistrez-la avec torch.export.</translation>
    </message>
    <message>
        <source>The first convolution is small, as in ResNets for CIFAR. Give --geometry cifar if it has stride 1 and no pooling after it, or else --geometry standard.</source>
        <translation>La première convolution est petite, comme dans les ResNet pour CIFAR. Donnez --geometry cifar si son pas est 1 et qu’aucune agrégation ne la suit, sinon --geometry standard.</translation>
    </message>
    <message>
        <source>The last two stages are taken to be dilated, as in torchvision&apos;s models for segmentation. --geometry says otherwise.</source>
        <translation>Les deux derniers étages sont supposés dilatés, comme dans les modèles de segmentation de torchvision. --geometry change cela.</translation>
    </message>
    <message>
        <source>This is a model for segmentation, whose last stages may be dilated. Give --geometry dilated-8, dilated-16 or standard.</source>
        <translation>C’est un modèle de segmentation, dont les derniers étages sont peut-être dilatés. Donnez --geometry dilated-8, dilated-16 ou standard.</translation>
    </message>
    <message>
        <source>This is a detector, whose ResNet may stride as in Caffe. Give --geometry caffe or standard.</source>
        <translation>C’est un détecteur, dont le ResNet a peut-être les pas de Caffe. Donnez --geometry caffe ou standard.</translation>
    </message>
    <message>
        <source>The strides are taken to be those of torchvision&apos;s ResNet. --geometry and --stride say otherwise.</source>
        <translation>Les pas sont supposés être ceux du ResNet de torchvision. --geometry et --stride les changent.</translation>
    </message>
    <message>
        <source>From its %1 classes, the model&apos;s own framing is taken to be fast-MPN-COV&apos;s for %2.</source>
        <translation>D’après ses %1 classes, le cadrage propre au modèle est supposé être celui de fast-MPN-COV pour %2.</translation>
    </message>
    <message>
        <source>The model&apos;s own square root is taken to make 5 updates, as published. --updates says otherwise.</source>
        <translation>La racine carrée propre au modèle est supposée faire 5 mises à jour, comme publié. --updates change cela.</translation>
    </message>
    <message>
        <source>By its tensors&apos; names, the model is taken to pool as the code of %1 does. --origin says otherwise.</source>
        <translation>D’après les noms de ses tenseurs, le modèle est supposé agréger comme le code de %1. --origin change cela.</translation>
    </message>
    <message>
        <source>The model is taken to have %1 attention heads, as published ones like it do. --heads says otherwise.</source>
        <translation>Le modèle est supposé avoir %1 têtes d’attention, comme ses semblables publiés. --heads change cela.</translation>
    </message>
    <message>
        <source>The activation is taken to be %1. Models of this kind differ in that, and a folder with the configuration would tell.</source>
        <translation>L’activation est supposée être %1. Les modèles de ce genre diffèrent sur ce point, et un dossier avec la configuration le dirait.</translation>
    </message>
    <message>
        <source>Positions are resized as timm does it. For a checkpoint of DINO&apos;s own code, give --origin dino.</source>
        <translation>Les positions sont redimensionnées comme dans timm. Pour un point de contrôle du code de DINO, donnez --origin dino.</translation>
    </message>
    <message>
        <source>The model gives no feature map. Save it with torch.export instead, which makes a layer of every module.</source>
        <translation>Le modèle ne donne aucune carte de caractéristiques. Enregistrez-le plutôt avec torch.export, qui fait de chaque module une couche.</translation>
    </message>
    <message>
        <source>The model gives %1 vectors and does not say which holds its classes, so none are shown.</source>
        <translation>Le modèle donne %1 vecteurs sans dire lequel contient ses classes&#xa0;: aucune n’est affichée.</translation>
    </message>
    <message>
        <source>An exported model cannot be run in tf32. Choose fp32, bf16 or fp16.</source>
        <translation>Un modèle exporté ne peut pas s’exécuter en tf32. Choisissez fp32, bf16 ou fp16.</translation>
    </message>
    <message>
        <source>The input is too small for this Swin: a stage of %1 x %2 cells does not fill its window of %3. Choose a larger size.</source>
        <translation>L’entrée est trop petite pour ce Swin&#xa0;: un étage de %1 x %2 cellules ne remplit pas sa fenêtre de %3. Choisissez une taille plus grande.</translation>
    </message>
    <message>
        <source>The program has tensors of a type that Rootscope does not run, such as float8.</source>
        <translation>Le programme a des tenseurs d’un type que Rootscope n’exécute pas, comme float8.</translation>
    </message>
    <message>
        <source>The program passes %1 to %2, which Rootscope&apos;s LibTorch does not take.</source>
        <translation>Le programme passe %1 à %2, ce que le LibTorch de Rootscope n’accepte pas.</translation>
    </message>
    <message>
        <source>The model was exported for sizes where %1, such as %2.</source>
        <translation>Le modèle a été exporté pour les tailles où %1, comme %2.</translation>
    </message>
    <message>
        <source>At this size, the layer&apos;s %1 tokens form no grid like that of the example that the model was exported with.</source>
        <translation>À cette taille, les %1 jetons de la couche ne forment pas de grille comme celle de l’exemple de l’export.</translation>
    </message>
    <message>
        <source>The model has no layer %1. The command layers lists them all; a module that changes nothing, such as Identity, is not among them.</source>
        <translation>Le modèle n’a pas de couche %1. La commande layers les liste toutes&#xa0;; un module qui ne change rien, comme Identity, n’en fait pas partie.</translation>
    </message>
    <message>
        <source>What %1 gives, of shape %2, is no feature map that lies over the photo: it may hold windows, attention weights or a vector. If it is one, give --layout.</source>
        <translation>Ce que donne %1, de forme %2, n’est pas une carte de caractéristiques superposable à la photo&#xa0;: ce peuvent être des fenêtres, des poids d’attention ou un vecteur. Si c’en est une, donnez --layout.</translation>
    </message>
    <message>
        <source>The program shows how %1 is laid out. Leave out --layout and --grid.</source>
        <translation>Le programme montre la disposition de %1. Omettez --layout et --grid.</translation>
    </message>
    <message>
        <source>No module of this program gives a feature map that lies over the photo. If its output is one, give --layout.</source>
        <translation>Aucun module de ce programme ne donne de carte de caractéristiques superposable à la photo. Si sa sortie en est une, donnez --layout.</translation>
    </message>
    <message>
        <source>The model was exported in training mode. Call its eval(), and export it again.</source>
        <translation>Le modèle a été exporté en mode entraînement. Appelez son eval(), et exportez-le à nouveau.</translation>
    </message>
    <message>
        <source>The shape %1 does not show where the channels are. Give --layout dhw if they come first, hwd if they come last, or tokens.</source>
        <translation>La forme %1 ne montre pas où sont les canaux. Donnez --layout dhw s’ils viennent en premier, hwd s’ils viennent en dernier, ou tokens.</translation>
    </message>
    <message>
        <source>Taken as tokens by channels, the shape %1 does not show the tokens&apos; grid. Give it with --grid HxW.</source>
        <translation>Prise comme jetons par canaux, la forme %1 ne montre pas la grille des jetons. Donnez-la avec --grid HxW.</translation>
    </message>
    <message>
        <source>A grid of %1 needs more than the %2 tokens that there are.</source>
        <translation>Une grille de %1 exige plus que les %2 jetons présents.</translation>
    </message>
    <message>
        <source>The %1 tokens are taken to be %3 to leave out, and then a grid of %2, row by row. --grid says otherwise.</source>
        <translation>Des %1 jetons, %3 sont supposés à omettre, suivis d’une grille de %2, ligne par ligne. --grid change cela.</translation>
    </message>
    <message>
        <source>The array&apos;s shape is %1, but features are (D, H, W), (H, W, D) or (tokens, D), alone or in a batch.</source>
        <translation>La forme du tableau est %1, mais les caractéristiques sont (D, H, W), (H, W, D) ou (jetons, D), seules ou en lot.</translation>
    </message>
    <message>
        <source>The shape %1 does not fit the layout %2 and the grid that were given.</source>
        <translation>La forme %1 ne convient pas à la disposition %2 et à la grille données.</translation>
    </message>
    <message>
        <source>An output of shape %1 does not hold one feature map for each image.</source>
        <translation>Une sortie de forme %1 ne contient pas une carte de caractéristiques par image.</translation>
    </message>
    <message>
        <source>The shape %1 is taken to have its channels last. --layout says otherwise.</source>
        <translation>La forme %1 est supposée avoir ses canaux en dernier. --layout change cela.</translation>
    </message>
    <message>
        <source>The shape %1 is taken to have its channels first. --layout says otherwise.</source>
        <translation>La forme %1 est supposée avoir ses canaux en premier. --layout change cela.</translation>
    </message>
    <message>
        <source>The text is longer than %1 characters.</source>
        <translation>Le texte dépasse %1 caractères.</translation>
    </message>
    <message>
        <source>Brackets are nested more than 20 deep.</source>
        <translation>Les parenthèses sont imbriquées sur plus de 20 niveaux.</translation>
    </message>
    <message>
        <source>The formula cannot be read from here on: %1</source>
        <translation>La formule est illisible à partir d’ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is no function %1.</source>
        <translation>Il n’y a pas de fonction %1.</translation>
    </message>
    <message>
        <source>%1 is not s, s1, norm or normA. For a parameter, add “; %1 = 0.5”.</source>
        <translation>%1 n’est ni s, ni s1, ni norm, ni normA. Pour un paramètre, ajoutez «&#xa0;; %1 = 0.5&#xa0;».</translation>
    </message>
    <message>
        <source>A bracket is not closed.</source>
        <translation>Une parenthèse n’est pas fermée.</translation>
    </message>
    <message>
        <source>The formula is not finished.</source>
        <translation>La formule n’est pas terminée.</translation>
    </message>
    <message>
        <source>%1 takes another number of arguments.</source>
        <translation>%1 prend un autre nombre d’arguments.</translation>
    </message>
    <message>
        <source>“%1” is not expected here.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas attendu ici.</translation>
    </message>
    <message>
        <source>After a semicolon comes a definition, such as “p = 0.5” or “p = 0.5 in 0..1”.</source>
        <translation>Après un point-virgule vient une définition, comme «&#xa0;p = 0.5&#xa0;» ou «&#xa0;p = 0.5 in 0..1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is defined already.</source>
        <translation>%1 est déjà défini.</translation>
    </message>
    <message>
        <source>The value of %1 does not lie within its range.</source>
        <translation>La valeur de %1 est hors de son intervalle.</translation>
    </message>
    <message>
        <source>A comma belongs between a function&apos;s arguments. Write decimals with a point, and a semicolon before a definition.</source>
        <translation>La virgule sépare les arguments d’une fonction. Écrivez les décimales avec un point, et un point-virgule avant une définition.</translation>
    </message>
    <message>
        <source>Your function</source>
        <translation>Votre fonction</translation>
    </message>
    <message>
        <source>Your iteration</source>
        <translation>Votre itération</translation>
    </message>
    <message>
        <source>Logarithm</source>
        <translation>Logarithme</translation>
    </message>
    <message>
        <source>Two Newton-Schulz runs on %1</source>
        <translation>Deux Newton-Schulz sur %1</translation>
    </message>
    <message>
        <source>Minimax on %1</source>
        <translation>Minimax sur %1</translation>
    </message>
    <message>
        <source>Newton-Schulz on %1</source>
        <translation>Newton-Schulz sur %1</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>A step is three numbers, a,b,c, with a semicolon before the next.</source>
        <translation>Une étape compte trois nombres, a,b,c, avec un point-virgule avant la suivante.</translation>
    </message>
    <message>
        <source>A schedule has at most 30 steps.</source>
        <translation>Une suite compte au plus 30 étapes.</translation>
    </message>
    <message>
        <source>The function gives %1 at s = %2, where it must give a number from 0 to 1e15.</source>
        <translation>La fonction donne %1 en s = %2, où elle doit donner un nombre de 0 à 1e15.</translation>
    </message>
    <message>
        <source>Step %1 of the iteration gives %2 at s = %3, where it must give a number from 0 to 1e15.</source>
        <translation>L’étape %1 de l’itération donne %2 en s = %3, où elle doit donner un nombre de 0 à 1e15.</translation>
    </message>
    <message>
        <source>Polynomials in %1</source>
        <translation>Polynômes en %1</translation>
    </message>
    <message>
        <source>Colours are joint over all the inputs, so each must have %1 channels.</source>
        <translation>Les couleurs sont communes à toutes les entrées&#xa0;: chacune doit donc avoir %1 canaux.</translation>
    </message>
    <message>
        <source>Evidence needs a head, or a classifier that is linear in the last feature map.</source>
        <translation>Les indices exigent une tête, ou un classifieur linéaire en la dernière carte de caractéristiques.</translation>
    </message>
    <message>
        <source>This picture has colours, so its values cannot be told. Give a map in grey, or as .npy.</source>
        <translation>Cette image est en couleurs&#xa0;: ses valeurs sont donc inconnues. Donnez une carte en gris, ou en .npy.</translation>
    </message>
    <message>
        <source>The array&apos;s shape is %1, but a map&apos;s is (H, W).</source>
        <translation>La forme du tableau est %1, mais celle d’une carte est (H, W).</translation>
    </message>
    <message>
        <source>The map holds NaN or infinity.</source>
        <translation>La carte contient NaN ou l’infini.</translation>
    </message>
    <message>
        <source>There are no photos to measure.</source>
        <translation>Il n&apos;y a aucune photo à mesurer.</translation>
    </message>
    <message>
        <source>These features have no class token. The standard probe for them is the method average.</source>
        <translation>Ces caractéristiques n&apos;ont pas de jeton de classe. Leur sonde standard est la méthode average.</translation>
    </message>
    <message>
        <source>Preparing to fine-tune</source>
        <translation>Préparation de l&apos;ajustement fin</translation>
    </message>
    <message>
        <source>None of the photos could be measured.</source>
        <translation>Aucune des photos n&apos;a pu être mesurée.</translation>
    </message>
    <message>
        <source>Its box reaches past the photo, which may have been resized or turned since.</source>
        <translation>Sa boîte dépasse de la photo, qui a peut-être été redimensionnée ou tournée depuis.</translation>
    </message>
    <message>
        <source>Its box is in pixels, but no photo of its name says how many there are.</source>
        <translation>Sa boîte est en pixels, mais aucune photo de ce nom n&apos;en donne le nombre.</translation>
    </message>
    <message>
        <source>Measuring %1 photos</source>
        <translation>Mesure de %1 photos</translation>
    </message>
    <message>
        <source>Fine-tuning cannot start from %1, as that is no layer up to %2. The command layers lists them.</source>
        <translation>L&apos;ajustement fin ne peut pas partir de %1, qui n&apos;est pas une couche jusqu&apos;à %2. La commande layers les énumère.</translation>
    </message>
    <message>
        <source>The classes are too small to hold any photo out, so nothing could tell whether fine-tuning helps. Give more photos, or --hold-out 0.</source>
        <translation>Les classes sont trop petites pour réserver une photo ; rien ne dirait donc si l&apos;ajustement fin aide. Donnez plus de photos, ou --hold-out 0.</translation>
    </message>
    <message>
        <source>Boxes are read as left, top, right and bottom, from the columns %1.</source>
        <translation>Les boîtes sont lues comme gauche, haut, droite et bas, dans les colonnes %1.</translation>
    </message>
    <message>
        <source>Boxes are read as centre, width and height, from the columns %1.</source>
        <translation>Les boîtes sont lues comme centre, largeur et hauteur, dans les colonnes %1.</translation>
    </message>
    <message>
        <source>Boxes are read as left, top, width and height, from the columns %1.</source>
        <translation>Les boîtes sont lues comme gauche, haut, largeur et hauteur, dans les colonnes %1.</translation>
    </message>
    <message>
        <source>The row “%1” gives no box: that takes four numbers, and a width and height above zero.</source>
        <translation>La ligne « %1 » ne donne pas de boîte : il faut quatre nombres, et une largeur et une hauteur positives.</translation>
    </message>
    <message>
        <source>They are taken to be in pixels.</source>
        <translation>Elles sont supposées en pixels.</translation>
    </message>
    <message>
        <source>They are taken to be in fractions of the photo&apos;s width and height.</source>
        <translation>Elles sont supposées en fractions de la largeur et de la hauteur de la photo.</translation>
    </message>
    <message>
        <source>No labels are read.</source>
        <translation>Aucune étiquette n&apos;est lue.</translation>
    </message>
    <message>
        <source>No boxes were found. Give a data set that has them, or a CSV file of photos with the headings x, y, width and height, or xmin, ymin, xmax and ymax.</source>
        <translation>Aucune boîte trouvée. Donnez un jeu de données qui en a, ou un fichier CSV de photos avec les en-têtes x, y, width et height, ou xmin, ymin, xmax et ymax.</translation>
    </message>
    <message>
        <source>Several photos are named %1. Give their paths, relative to this file.</source>
        <translation>Plusieurs photos se nomment %1. Donnez leurs chemins, relatifs à ce fichier.</translation>
    </message>
    <message>
        <source>It has a box for none of these photos.</source>
        <translation>Il n&apos;a de boîte pour aucune de ces photos.</translation>
    </message>
    <message>
        <source>The line for %1 does not go on with %2 numbers.</source>
        <translation>La ligne de %1 ne se poursuit pas par %2 nombres.</translation>
    </message>
    <message>
        <source>Class token</source>
        <translation>Jeton de classe</translation>
    </message>
    <message>
        <source>This head reads the class token alone, so its evidence lies at no location.</source>
        <translation>Cette tête ne lit que le jeton de classe ; ses indices ne sont donc à aucune position.</translation>
    </message>
    <message>
        <source>“%1” may have a separator of thousands. Save the table without those.</source>
        <translation>« %1 » a peut-être un séparateur de milliers. Enregistrez le tableau sans ces séparateurs.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie de %2.</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Témoin</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacte</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Avant&#xa0;: %1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>Après&#xa0;: %1</translation>
    </message>
    <message>
        <source>Norm</source>
        <translation>Norme</translation>
    </message>
    <message>
        <source>Share in direction %1</source>
        <translation>Part dans la direction %1</translation>
    </message>
    <message>
        <source>Share in directions %1–%2</source>
        <translation>Part dans les directions %1–%2</translation>
    </message>
    <message>
        <source>Singular vector</source>
        <translation>Vecteur singulier</translation>
    </message>
    <message>
        <source>Gain: after over before</source>
        <translation>Gain&#xa0;: après sur avant</translation>
    </message>
    <message>
        <source>Each divided by its RMS</source>
        <translation>Chacun divisé par sa RMS</translation>
    </message>
    <message>
        <source>Contribution to the logit</source>
        <translation>Contribution au logit</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Evidence: %1</source>
        <translation>Indices&#xa0;: %1</translation>
    </message>
    <message>
        <source>Direction %1</source>
        <translation>Direction %1</translation>
    </message>
    <message>
        <source>Median and quartiles of %1 images</source>
        <translation>Médiane et quartiles de %1 images</translation>
    </message>
    <message>
        <source>Iterations ~{k}</source>
        <translation>Itérations ~{k}</translation>
    </message>
    <message>
        <source>Direction ~{i}</source>
        <translation>Direction ~{i}</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>Classes by iterations</source>
        <translation>Classes selon les itérations</translation>
    </message>
    <message>
        <source>As trained: %1</source>
        <translation>Comme à l’entraînement&#xa0;: %1</translation>
    </message>
    <message>
        <source>This needs a trained head</source>
        <translation>Il faut pour cela une tête entraînée</translation>
    </message>
    <message>
        <source>Error to exact</source>
        <translation>Écart à l’exact</translation>
    </message>
    <message>
        <source>Solvers</source>
        <translation>Solveurs</translation>
    </message>
    <message>
        <source>Matrix products</source>
        <translation>Produits matriciels</translation>
    </message>
    <message>
        <source>Time on %1 (ms)</source>
        <translation>Temps sur %1 (ms)</translation>
    </message>
    <message>
        <source>In brackets, the size of the matrices iterated on</source>
        <translation>Entre parenthèses, la taille des matrices itérées</translation>
    </message>
    <message>
        <source>Singular value ~{σ}_{~{i}}</source>
        <translation>Valeur singulière ~{σ}_{~{i}}</translation>
    </message>
    <message>
        <source>before</source>
        <translation>avant</translation>
    </message>
    <message>
        <source>after</source>
        <translation>après</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>exact</translation>
    </message>
    <message>
        <source>Rank %1, effective %2</source>
        <translation>Rang %1, effectif %2</translation>
    </message>
    <message>
        <source>Condition number %1</source>
        <translation>Conditionnement %1</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spectre</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>Erreur relative</translation>
    </message>
    <message>
        <source>to exact</source>
        <translation>à l’exact</translation>
    </message>
    <message>
        <source>Of the pseudo root, for comparison</source>
        <translation>De la pseudo-racine, pour comparer</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>Convergence</translation>
    </message>
    <message>
        <source>%1 from exact</source>
        <translation>à %1 de l’exact</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>Classes before</source>
        <translation>Classes avant</translation>
    </message>
    <message>
        <source>Classes after</source>
        <translation>Classes après</translation>
    </message>
    <message>
        <source>There is no classifier</source>
        <translation>Il n’y a pas de classifieur</translation>
    </message>
    <message>
        <source>By the model&apos;s own classifier, which normalisation does not affect</source>
        <translation>Par le classifieur du modèle, que la normalisation n’affecte pas</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>Relative RMS error</source>
        <translation>Erreur RMS relative</translation>
    </message>
    <message>
        <source>Sketch error</source>
        <translation>Erreur d’esquisse</translation>
    </message>
    <message>
        <source>Of the pooled matrix&apos;s squared norm, over 16 seeds</source>
        <translation>Du carré de la norme de la matrice agrégée, sur 16 graines</translation>
    </message>
    <message>
        <source>Precision study</source>
        <translation>Étude de précision</translation>
    </message>
    <message>
        <source>The unguarded matrix iteration; a curve ends where it diverges</source>
        <translation>L’itération matricielle sans garde-fou&#xa0;; une courbe s’arrête où elle diverge</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>The heatmaps of a row share one colour scale.</source>
        <translation>Les cartes d’une ligne partagent une échelle de couleurs.</translation>
    </message>
    <message>
        <source>All heatmaps share one colour scale.</source>
        <translation>Toutes les cartes partagent une échelle de couleurs.</translation>
    </message>
    <message>
        <source>centred</source>
        <translation>centré</translation>
    </message>
    <message>
        <source>not centred</source>
        <translation>non centré</translation>
    </message>
    <message>
        <source>last layer</source>
        <translation>dernière couche</translation>
    </message>
    <message>
        <source>So many panels do not fit legibly on this page. Choose a wider page, or fewer rows or images per page.</source>
        <translation>Tant de panneaux ne tiennent pas lisiblement sur cette page. Choisissez une page plus large, ou moins de lignes ou d’images par page.</translation>
    </message>
    <message>
        <source>This file is one of the inputs, so it is not overwritten. Choose another name.</source>
        <translation>Ce fichier est l’une des entrées&#xa0;: il n’est donc pas écrasé. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>Compare Methods</source>
        <translation>Comparer les méthodes</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Méthodes</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>Agrégation</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Graines</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Jeu de données</translation>
    </message>
    <message>
        <source>A folder for each class, a CSV file, CUB, Aircraft or Cars</source>
        <translation>Un dossier par classe, un fichier CSV, CUB, Aircraft ou Cars</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Dossier…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Fichier…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The work is not finished. Stop and close?</source>
        <translation>Le travail n’est pas terminé. Arrêter et fermer&#xa0;?</translation>
    </message>
    <message>
        <source>Cancelled. What was done is kept for the next run.</source>
        <translation>Annulé. Ce qui est fait est gardé pour la prochaine fois.</translation>
    </message>
    <message>
        <source>Evaluate the Head</source>
        <translation>Évaluer la tête</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Évaluer</translation>
    </message>
    <message>
        <source>Average each photo with its mirror image</source>
        <translation>Moyenner chaque photo avec son image miroir</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Photos</translation>
    </message>
    <message>
        <source>Worst mistakes</source>
        <translation>Pires erreurs</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Photo</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>Prise pour</translation>
    </message>
    <message>
        <source>The folder is not writable.</source>
        <translation>Le dossier n’est pas accessible en écriture.</translation>
    </message>
    <message>
        <source>%1: %2 classes, %3 training and %4 test photos.</source>
        <translation>%1&#xa0;: %2 classes, %3 photos d’entraînement et %4 de test.</translation>
    </message>
    <message>
        <source>It has no split, so a fifth of each class is kept for testing.</source>
        <translation>Il n’a pas de partage&#xa0;: un cinquième de chaque classe est donc gardé pour le test.</translation>
    </message>
    <message>
        <source>Trained on %1 photos, with %2 values each. Leave-one-out accuracy on the frozen network: %3, and %4 without normalisation.</source>
        <translation>Entraînée sur %1 photos, de %2 valeurs chacune. Exactitude en validation croisée «&#xa0;un exclu&#xa0;» sur le réseau figé&#xa0;: %3, et %4 sans normalisation.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitude</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Accuracy, %</source>
        <translation>Exactitude, %</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>ms per photo</source>
        <translation>ms par photo</translation>
    </message>
    <message>
        <source>Train a Head</source>
        <translation>Entraîner une tête</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entraîner</translation>
    </message>
    <message>
        <source>No: keep the network frozen</source>
        <translation>Non&#xa0;: garder le réseau figé</translation>
    </message>
    <message>
        <source>As Xu et al. for VGG and ResNet</source>
        <translation>Comme Xu et al. pour VGG et ResNet</translation>
    </message>
    <message>
        <source>As Xu et al. for iSQRT</source>
        <translation>Comme Xu et al. pour iSQRT</translation>
    </message>
    <message>
        <source>As Gou et al. for MoNet</source>
        <translation>Comme Gou et al. pour MoNet</translation>
    </message>
    <message>
        <source>From the window</source>
        <translation>Depuis la fenêtre</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Fine-tune</source>
        <translation>Affiner</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Époques</translation>
    </message>
    <message>
        <source>The curves appear here as training goes on.</source>
        <translation>Les courbes s’affichent ici au fil de l’entraînement.</translation>
    </message>
    <message>
        <source>Regularisation</source>
        <translation>Régularisation</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>Leave-one-out, on the training photos</source>
        <translation>«&#xa0;Un exclu&#xa0;», sur les photos d’entraînement</translation>
    </message>
    <message>
        <source>Fine-tuning</source>
        <translation>Affinage</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un entier de %2 à %3.</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre de %2 à %3.</translation>
    </message>
    <message>
        <source>“%1” is not %2 numbers with commas between them.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une suite de %2 nombres séparés par des virgules.</translation>
    </message>
    <message>
        <source>%1, one column</source>
        <translation>%1, une colonne</translation>
    </message>
    <message>
        <source>%1, full width</source>
        <translation>%1, pleine largeur</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>Diapositive, 16:9</translation>
    </message>
    <message>
        <source>“%1” is not a page. Give a name such as ieee-column, or a width from 40mm to 1000mm.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une page. Donnez un nom comme ieee-column, ou une largeur de 40mm à 1000mm.</translation>
    </message>
    <message>
        <source>This is not a recipe, or it is damaged.</source>
        <translation>Ceci n’est pas une recette, ou elle est endommagée.</translation>
    </message>
    <message>
        <source>This recipe was saved by a newer Rootscope. Update to open it.</source>
        <translation>Cette recette a été enregistrée par un Rootscope plus récent. Mettez-le à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>This figure carries no recipe. Only those that Rootscope exported, and nothing has rewritten, do.</source>
        <translation>Cette figure ne porte pas de recette. Seules en portent celles que Rootscope a exportées et que rien n’a réécrites.</translation>
    </message>
    <message>
        <source>The file has changed since the recipe was saved.</source>
        <translation>Le fichier a changé depuis l’enregistrement de la recette.</translation>
    </message>
    <message>
        <source>The file has been moved or deleted.</source>
        <translation>Le fichier a été déplacé ou supprimé.</translation>
    </message>
    <message>
        <source>The region %1 does not lie within the photo.</source>
        <translation>La région %1 ne tient pas dans la photo.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Couche</translation>
    </message>
    <message>
        <source>The feature map that becomes X: D channels at N = H × W locations, divided by √N. The last one unless named.</source>
        <translation>La carte de caractéristiques qui devient X&#xa0;: D canaux en N = H × W positions, divisés par √N. La dernière, sauf indication.</translation>
    </message>
    <message>
        <source>The network&apos;s input in pixels: one number, or WxH.</source>
        <translation>L’entrée du réseau en pixels&#xa0;: un nombre, ou LxH.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Cadrage</translation>
    </message>
    <message>
        <source>Stretch the photo to the size as Xu et al. do, crop its centre, or keep its aspect ratio with the size as its short side.</source>
        <translation>Étirer la photo à la taille comme Xu et al., recadrer son centre, ou garder ses proportions avec la taille pour petit côté.</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>Étirer</translation>
    </message>
    <message>
        <source>Centre crop</source>
        <translation>Recadrer au centre</translation>
    </message>
    <message>
        <source>Keep aspect</source>
        <translation>Garder le format</translation>
    </message>
    <message>
        <source>Resize to</source>
        <translation>Réduire à</translation>
    </message>
    <message>
        <source>The short side, or WxH, before the centre is cropped. 512x512 is the paper&apos;s protocol for aircraft.</source>
        <translation>Le petit côté, ou LxH, avant le recadrage du centre. 512x512 est le protocole de l’article pour les avions.</translation>
    </message>
    <message>
        <source>Just enough</source>
        <translation>Juste assez</translation>
    </message>
    <message>
        <source>Resampling</source>
        <translation>Interpolation</translation>
    </message>
    <message>
        <source>How the photo is resized. Both are antialiased.</source>
        <translation>Comment la photo est redimensionnée. Les deux sont anticrénelées.</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>Bilinéaire</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <translation>Bicubique</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>The part of the photo to analyse: left, top, width and height, as fractions.</source>
        <translation>La partie de la photo à analyser&#xa0;: gauche, haut, largeur et hauteur, en fractions.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>The network&apos;s number format. Half types are widened to fp32 before the Gram matrix, and the spectrum is always fp64.</source>
        <translation>Le format des nombres du réseau. Les demi-précisions passent en fp32 avant la matrice de Gram, et le spectre est toujours en fp64.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Périphérique</translation>
    </message>
    <message>
        <source>auto, cpu, cuda or cuda:N. Automatic takes a GPU where there is one.</source>
        <translation>auto, cpu, cuda ou cuda:N. Automatique prend un GPU s’il y en a un.</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>Selon le fichier</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Tête</translation>
    </message>
    <message>
        <source>A classifier made by rootscope train. Its model and settings become the defaults.</source>
        <translation>Un classifieur produit par rootscope train. Son modèle et ses réglages deviennent ceux par défaut.</translation>
    </message>
    <message>
        <source>Class names</source>
        <translation>Noms des classes</translation>
    </message>
    <message>
        <source>A text, CSV or JSON file that names the classifier&apos;s classes.</source>
        <translation>Un fichier texte, CSV ou JSON qui nomme les classes du classifieur.</translation>
    </message>
    <message>
        <source>Input mean</source>
        <translation>Moyenne d’entrée</translation>
    </message>
    <message>
        <source>Subtracted from red, green and blue, which run from 0 to 1: one number, three, or imagenet.</source>
        <translation>Soustraite du rouge, du vert et du bleu, qui vont de 0 à 1&#xa0;: un nombre, trois, ou imagenet.</translation>
    </message>
    <message>
        <source>Input deviation</source>
        <translation>Écart type d’entrée</translation>
    </message>
    <message>
        <source>What they are then divided by: one number, three, or imagenet.</source>
        <translation>Ce par quoi ils sont ensuite divisés&#xa0;: un nombre, trois, ou imagenet.</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Pixels for each cell of the last feature map: 16 for a ResNet whose last stage has stride 1, or a bilinear VGG without its last pooling.</source>
        <translation>Pixels par cellule de la dernière carte&#xa0;: 16 pour un ResNet dont le dernier étage a un pas de 1, ou un VGG bilinéaire sans son dernier sous-échantillonnage.</translation>
    </message>
    <message>
        <source>Attention heads</source>
        <translation>Têtes d’attention</translation>
    </message>
    <message>
        <source>Of a transformer that has no configuration file and is not of a published size.</source>
        <translation>D’un transformeur sans fichier de configuration et dont la taille n’est pas publiée.</translation>
    </message>
    <message>
        <source>Trained with</source>
        <translation>Entraîné avec</translation>
    </message>
    <message>
        <source>With X = Q Σ Vᵀ, the pseudo square root is L = Q Σ^½ Vᵀ, so that L Lᵀ = (X Xᵀ)^½.</source>
        <translation>Avec X = Q Σ Vᵀ, la pseudo-racine carrée est L = Q Σ^½ Vᵀ, de sorte que L Lᵀ = (X Xᵀ)^½.</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>Itérations</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Exposant</translation>
    </message>
    <message>
        <source>p in Q Σᵖ Vᵀ, for the exact method: 1 changes nothing, 0.5 is the pseudo square root, and 0 whitens.</source>
        <translation>p dans Q Σᵖ Vᵀ, pour la méthode exacte&#xa0;: 1 ne change rien, 0.5 est la pseudo-racine carrée et 0 blanchit.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>The relative distance from the exact result at which fast-root stops.</source>
        <translation>L’écart relatif au résultat exact auquel fast-root s’arrête.</translation>
    </message>
    <message>
        <source>Centre the features</source>
        <translation>Centrer les caractéristiques</translation>
    </message>
    <message>
        <source>Subtract the mean over locations from each channel: xₙ − (1/N) ∑ xₙ.</source>
        <translation>Soustraire de chaque canal sa moyenne sur les positions&#xa0;: xₙ − (1/N) ∑ xₙ.</translation>
    </message>
    <message>
        <source>How L Lᵀ becomes the descriptor that a classifier is given.</source>
        <translation>Comment L Lᵀ devient le descripteur donné à un classifieur.</translation>
    </message>
    <message>
        <source>Method&apos;s own</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>The length of a sketch: 8192, or 10000 for MoNet.</source>
        <translation>La longueur d’une esquisse&#xa0;: 8192, ou 10000 pour MoNet.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>One seed gives the same sketch on every machine.</source>
        <translation>Une graine donne la même esquisse sur toute machine.</translation>
    </message>
    <message>
        <source>Full bilinear</source>
        <translation>Bilinéaire complète</translation>
    </message>
    <message>
        <source>Upper triangle</source>
        <translation>Triangle supérieur</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>All are perceptually uniform. A heatmap shows the norm ‖xₙ‖ of each location&apos;s features.</source>
        <translation>Toutes sont perceptivement uniformes. Une carte montre la norme ‖xₙ‖ des caractéristiques de chaque position.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>Of the heatmap over the photo, from 0 to 1.</source>
        <translation>De la carte sur la photo, de 0 à 1.</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Carrées</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Lissées</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cellules</translation>
    </message>
    <message>
        <source>Draw each location as a square, or blend between them.</source>
        <translation>Dessiner chaque position comme un carré, ou les fondre entre elles.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation>Écrêtage</translation>
    </message>
    <message>
        <source>The percentage of cells at each end that the colour scale leaves out.</source>
        <translation>Le pourcentage de cellules que l’échelle de couleurs écarte à chaque bout.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Per panel</source>
        <translation>Par panneau</translation>
    </message>
    <message>
        <source>Per row</source>
        <translation>Par ligne</translation>
    </message>
    <message>
        <source>Whole figure</source>
        <translation>Toute la figure</translation>
    </message>
    <message>
        <source>Heatmaps</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>What the overview&apos;s top row shows.</source>
        <translation>Ce que montre la ligne du haut de la vue d’ensemble.</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>Volet</translation>
    </message>
    <message>
        <source>Pooled</source>
        <translation>Agrégée</translation>
    </message>
    <message>
        <source>Third plot</source>
        <translation>3ᵉ graphique</translation>
    </message>
    <message>
        <source>What stands beside the spectrum and the convergence curve. The solvers template takes its axis from this.</source>
        <translation>Ce qui figure à côté du spectre et de la courbe de convergence. Le gabarit des solveurs en tire son axe.</translation>
    </message>
    <message>
        <source>Solvers by iterations</source>
        <translation>Solveurs par itérations</translation>
    </message>
    <message>
        <source>Solvers by products</source>
        <translation>Solveurs par produits</translation>
    </message>
    <message>
        <source>Solvers by time</source>
        <translation>Solveurs par temps</translation>
    </message>
    <message>
        <source>Where the wipe divides the picture, from 0 to 1.</source>
        <translation>Où le volet partage l’image, de 0 à 1.</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>A factor, then the centre&apos;s place as two fractions.</source>
        <translation>Un facteur, puis la place du centre en deux fractions.</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Gabarit</translation>
    </message>
    <message>
        <source>What the figure shows.</source>
        <translation>Ce que montre la figure.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vue d’ensemble</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Avant et après</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Prédictions</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>A publisher&apos;s column or page, or a width such as 120mm.</source>
        <translation>La colonne ou la page d’un éditeur, ou une largeur comme 120mm.</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Résolution</translation>
    </message>
    <message>
        <source>Dots per inch of a PNG or TIFF, and of the pictures within a PDF or SVG.</source>
        <translation>Points par pouce d’un PNG ou d’un TIFF, et des images d’un PDF ou d’un SVG.</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Police</translation>
    </message>
    <message>
        <source>sans has the metrics of Helvetica and serif those of Times. Or name any installed family.</source>
        <translation>sans a les chasses d’Helvetica et serif celles de Times. Ou nommez toute famille installée.</translation>
    </message>
    <message>
        <source>Sans serif</source>
        <translation>Sans empattement</translation>
    </message>
    <message>
        <source>Serif</source>
        <translation>Avec empattement</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>In points. The page&apos;s own keeps to the publisher&apos;s rules.</source>
        <translation>En points. Celui de la page respecte les règles de l’éditeur.</translation>
    </message>
    <message>
        <source>Page&apos;s own</source>
        <translation>Selon la page</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>The iteration counts that the iterations template shows.</source>
        <translation>Les nombres d’itérations que montre le gabarit des itérations.</translation>
    </message>
    <message>
        <source>Panel letters</source>
        <translation>Lettres des panneaux</translation>
    </message>
    <message>
        <source>Mark the panels (a), (b) and so on.</source>
        <translation>Marquer les panneaux (a), (b), etc.</translation>
    </message>
    <message>
        <source>Colour bars</source>
        <translation>Barres de couleurs</translation>
    </message>
    <message>
        <source>Show the numeric scale of the heatmaps.</source>
        <translation>Montrer l’échelle numérique des cartes.</translation>
    </message>
    <message>
        <source>, %1 s left</source>
        <translation>, reste %1 s</translation>
    </message>
    <message>
        <source>, %1 min left</source>
        <translation>, reste %1 min</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Photos, feature files, a model, a recipe or an exported figure.</source>
        <translation>Des photos, des fichiers de caractéristiques, un modèle, une recette ou une figure exportée.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
        <source>Choose a &amp;Model…</source>
        <translation>Choisir un &amp;modèle…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Rechar&amp;ger</translation>
    </message>
    <message>
        <source>&amp;Save Session…</source>
        <translation>Enregistrer la &amp;session…</translation>
    </message>
    <message>
        <source>&amp;Export This View…</source>
        <translation>&amp;Exporter cette vue…</translation>
    </message>
    <message>
        <source>&amp;Compose a Figure…</source>
        <translation>&amp;Composer une figure…</translation>
    </message>
    <message>
        <source>Several images, a template and a publisher&apos;s page; also whole folders.</source>
        <translation>Plusieurs images, un gabarit et la page d’un éditeur&#xa0;; aussi des dossiers entiers.</translation>
    </message>
    <message>
        <source>Compose</source>
        <translation>Composer</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Copy This View</source>
        <translation>&amp;Copier cette vue</translation>
    </message>
    <message>
        <source>&amp;Paste an Image</source>
        <translation>C&amp;oller une image</translation>
    </message>
    <message>
        <source>Crop a Re&amp;gion</source>
        <translation>Recadrer une ré&amp;gion</translation>
    </message>
    <message>
        <source>Drag over the photo to analyse just that part.</source>
        <translation>Faites glisser sur la photo pour n’analyser que cette partie.</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recadrer</translation>
    </message>
    <message>
        <source>Use the &amp;Whole Photo</source>
        <translation>Utiliser &amp;toute la photo</translation>
    </message>
    <message>
        <source>Clear the &amp;Selection</source>
        <translation>Effacer la &amp;sélection</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparer</translation>
    </message>
    <message>
        <source>The norm ‖xₙ‖ of each location, before and after.</source>
        <translation>La norme ‖xₙ‖ de chaque position, avant et après.</translation>
    </message>
    <message>
        <source>Both in one picture, with a divider to drag.</source>
        <translation>Les deux dans une image, avec une séparation à faire glisser.</translation>
    </message>
    <message>
        <source>A heatmap for each kind of normalisation.</source>
        <translation>Une carte pour chaque sorte de normalisation.</translation>
    </message>
    <message>
        <source>The pooled matrix: X Xᵀ before, and L Lᵀ after.</source>
        <translation>La matrice agrégée&#xa0;: X Xᵀ avant, et L Lᵀ après.</translation>
    </message>
    <message>
        <source>&amp;Flip in Place (hold the key)</source>
        <translation>&amp;Intervertir sur place (maintenir la touche)</translation>
    </message>
    <message>
        <source>&amp;Train a Head…</source>
        <translation>&amp;Entraîner une tête…</translation>
    </message>
    <message>
        <source>&amp;Evaluate the Head…</source>
        <translation>É&amp;valuer la tête…</translation>
    </message>
    <message>
        <source>&amp;Compare Methods on a Data Set…</source>
        <translation>&amp;Comparer des méthodes sur un jeu de données…</translation>
    </message>
    <message>
        <source>Put the Head &amp;Away</source>
        <translation>&amp;Retirer la tête</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>A&amp;ller</translation>
    </message>
    <message>
        <source>&amp;Next Photo</source>
        <translation>Photo &amp;suivante</translation>
    </message>
    <message>
        <source>&amp;Previous Photo</source>
        <translation>Photo &amp;précédente</translation>
    </message>
    <message>
        <source>&amp;Filter the Photos</source>
        <translation>&amp;Filtrer les photos</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translation>&amp;Lecture</translation>
    </message>
    <message>
        <source>Scrub F&amp;orward</source>
        <translation>&amp;Avancer d’un pas</translation>
    </message>
    <message>
        <source>Scrub &amp;Back</source>
        <translation>&amp;Reculer d’un pas</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Reset All Zoom</source>
        <translation>Ré&amp;initialiser tous les zooms</translation>
    </message>
    <message>
        <source>&amp;Logarithmic or Linear Plots</source>
        <translation>Graphiques &amp;logarithmiques ou linéaires</translation>
    </message>
    <message>
        <source>Smooth or &amp;Nearest Cells</source>
        <translation>&amp;Cellules lissées ou carrées</translation>
    </message>
    <message>
        <source>Next &amp;Colour Map</source>
        <translation>Palette &amp;suivante</translation>
    </message>
    <message>
        <source>&amp;Photo List</source>
        <translation>Liste des &amp;photos</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>Ré&amp;glages</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>Thème clair</translation>
    </message>
    <message>
        <source>Dark Theme</source>
        <translation>Thème sombre</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Keyboard and Mouse</source>
        <translation>&amp;Clavier et souris</translation>
    </message>
    <message>
        <source>&amp;About Rootscope</source>
        <translation>À &amp;propos de Rootscope</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Zoom a heatmap or a plot</source>
        <translation>Zoomer une carte ou un graphique</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Molette</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Drag; Shift+drag in a plot</source>
        <translation>Glisser&#xa0;; Maj+glisser dans un graphique</translation>
    </message>
    <message>
        <source>Click the photo</source>
        <translation>Cliquer sur la photo</translation>
    </message>
    <message>
        <source>Where a direction or a band lives</source>
        <translation>Où se trouve une direction ou une bande</translation>
    </message>
    <message>
        <source>Click or drag in the spectrum</source>
        <translation>Cliquer ou glisser dans le spectre</translation>
    </message>
    <message>
        <source>A class&apos;s evidence, or one against another</source>
        <translation>Les indices d’une classe, ou d’une contre une autre</translation>
    </message>
    <message>
        <source>Click its bar; then Shift+click another</source>
        <translation>Cliquer sur sa barre&#xa0;; puis Maj+clic sur une autre</translation>
    </message>
    <message>
        <source>Scrub the iterations</source>
        <translation>Parcourir les itérations</translation>
    </message>
    <message>
        <source>Drag in the convergence plot</source>
        <translation>Glisser dans le graphique de convergence</translation>
    </message>
    <message>
        <source>Logarithmic or linear</source>
        <translation>Logarithmique ou linéaire</translation>
    </message>
    <message>
        <source>Click a plot&apos;s vertical axis</source>
        <translation>Cliquer sur l’axe vertical d’un graphique</translation>
    </message>
    <message>
        <source>A file for each page</source>
        <translation>Un fichier par page</translation>
    </message>
    <message>
        <source>The numbers, as CSV and .npy</source>
        <translation>Les nombres, en CSV et .npy</translation>
    </message>
    <message>
        <source>Each panel as a file</source>
        <translation>Un fichier par panneau</translation>
    </message>
    <message>
        <source>LaTeX with a caption</source>
        <translation>LaTeX avec une légende</translation>
    </message>
    <message>
        <source>Compose a Figure</source>
        <translation>Composer une figure</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figure</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>All images on one page</source>
        <translation>Toutes les images sur une page</translation>
    </message>
    <message>
        <source>on each page</source>
        <translation>par page</translation>
    </message>
    <message>
        <source>Images on each page</source>
        <translation>Images par page</translation>
    </message>
    <message>
        <source>True size</source>
        <translation>Taille réelle</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Tick the images that the figure should show.</source>
        <translation>Cochez les images que la figure doit montrer.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Settings to compare</source>
        <translation>Réglages à comparer</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Titres</translation>
    </message>
    <message>
        <source>Shift+click another class to set it against this one. Esc clears the selection.</source>
        <translation>Maj+clic sur une autre classe pour l’opposer à celle-ci. Échap efface la sélection.</translation>
    </message>
    <message>
        <source>Esc clears the selection.</source>
        <translation>Échap efface la sélection.</translation>
    </message>
    <message>
        <source>Preparing the first result…</source>
        <translation>Préparation du premier résultat…</translation>
    </message>
    <message>
        <source>Drop a photo, a folder, a feature file or a model here.</source>
        <translation>Déposez ici une photo, un dossier, un fichier de caractéristiques ou un modèle.</translation>
    </message>
    <message>
        <source>Running on %1</source>
        <translation>Exécution sur %1</translation>
    </message>
    <message>
        <source>Files are still being written. Stop and close?</source>
        <translation>Des fichiers sont encore en cours d’écriture. Arrêter et fermer&#xa0;?</translation>
    </message>
    <message>
        <source>Architecture: %1</source>
        <translation>Architecture&#xa0;: %1</translation>
    </message>
    <message>
        <source>Input: mean %1; deviation %2</source>
        <translation>Entrée&#xa0;: moyenne %1&#xa0;; écart type %2</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>Classes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Classes: %1, without names</source>
        <translation>Classes&#xa0;: %1, sans noms</translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation>Choisir un modèle</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Suggérés</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>In the hub&apos;s cache</source>
        <translation>Dans le cache du hub</translation>
    </message>
    <message>
        <source>Download and Use</source>
        <translation>Télécharger et utiliser</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>This model is not downloaded yet. A download that is cancelled resumes where it stopped.</source>
        <translation>Ce modèle n’est pas encore téléchargé. Un téléchargement annulé reprend où il s’est arrêté.</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>Localiser…</translation>
    </message>
    <message>
        <source>Use Anyway</source>
        <translation>Utiliser quand même</translation>
    </message>
    <message>
        <source>The Folder to Search</source>
        <translation>Le dossier où chercher</translation>
    </message>
    <message>
        <source>The clipboard holds no image and no file.</source>
        <translation>Le presse-papiers ne contient ni image ni fichier.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
    <message>
        <source>Saved %1 files</source>
        <translation>%1 fichiers enregistrés</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copié dans le presse-papiers.</translation>
    </message>
    <message>
        <source>Save Session</source>
        <translation>Enregistrer la session</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Recette</translation>
    </message>
    <message>
        <source>Centred %1</source>
        <translation>%1 centré</translation>
    </message>
    <message>
        <source>Root, constant</source>
        <translation>Racine, constante</translation>
    </message>
    <message>
        <source>Signed root, unit length</source>
        <translation>Racine signée, norme unité</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>Normalisation</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Descriptor</source>
        <translation>Descripteur</translation>
    </message>
    <message>
        <source>Computation</source>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Heatmaps and plots</source>
        <translation>Cartes et graphiques</translation>
    </message>
    <message>
        <source>Drag to reorder, or press Ctrl+Up or Ctrl+Down.</source>
        <translation>Faites glisser pour réordonner, ou appuyez sur Ctrl+Haut ou Ctrl+Bas.</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>Matrice de confusion</translation>
    </message>
    <message>
        <source>True classes down, predicted across. Click a cell for its photos.</source>
        <translation>Classes vraies en lignes, prédites en colonnes. Cliquez sur une case pour ses photos.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer le message</translation>
    </message>
    <message>
        <source>‖L − L*‖ / ‖L*‖, where L is the result and L* = Q Σ^½ Vᵀ is the exact pseudo square root.</source>
        <translation>‖L − L*‖ / ‖L*‖, où L est le résultat et L* = Q Σ^½ Vᵀ la pseudo-racine carrée exacte.</translation>
    </message>
    <message>
        <source>Stages of the method</source>
        <translation>Étapes de la méthode</translation>
    </message>
    <message>
        <source>Share up to ~{i}</source>
        <translation>Part jusqu’à ~{i}</translation>
    </message>
    <message>
        <source>%1/RMS</source>
        <translation>%1/RMS</translation>
    </message>
    <message>
        <source>Each heatmap has its own colour scale.</source>
        <translation>Chaque carte a sa propre échelle de couleurs.</translation>
    </message>
    <message>
        <source>%1, features about %2 from fp32</source>
        <translation>%1, caractéristiques à environ %2 de fp32</translation>
    </message>
    <message>
        <source>The figure would have %1 megapixels; the limit is 250. Choose a lower resolution.</source>
        <translation>La figure ferait %1 mégapixels&#xa0;; la limite est de 250. Choisissez une résolution plus basse.</translation>
    </message>
    <message>
        <source>Rootscope was not closed properly on %1. Its session can be restored.</source>
        <translation>Rootscope n’a pas été fermé correctement le %1. Sa session peut être restaurée.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Only the first %1 directions, which all of them have</source>
        <translation>Seulement les %1 premières directions, communes à toutes</translation>
    </message>
    <message>
        <source>The features are too small for its ~{ε}</source>
        <translation>Les caractéristiques sont trop petites pour son ~{ε}</translation>
    </message>
    <message>
        <source>Training photo</source>
        <translation>Photo d’entraînement</translation>
    </message>
    <message>
        <source>Heatmaps of one quantity share a colour scale.</source>
        <translation>Les cartes d’une même grandeur partagent une échelle de couleurs.</translation>
    </message>
    <message>
        <source>Within a row, heatmaps of one quantity share a colour scale.</source>
        <translation>Dans une rangée, les cartes d’une même grandeur partagent une échelle de couleurs.</translation>
    </message>
    <message>
        <source>Only the heatmaps that are compared with each other share a colour scale.</source>
        <translation>Seules les cartes comparées entre elles partagent une échelle de couleurs.</translation>
    </message>
    <message>
        <source>A scale leaves out %1% of cells at each end.</source>
        <translation>Une échelle écarte %1% des cellules à chaque extrémité.</translation>
    </message>
    <message>
        <source>The features are so small that the method&apos;s fixed epsilon keeps it %1 from exact.</source>
        <translation>Les caractéristiques sont si petites que l’epsilon fixe de la méthode la maintient à %1 du résultat exact.</translation>
    </message>
    <message>
        <source>%1 of %2 values, seed %3</source>
        <translation>%1 de %2 valeurs, graine %3</translation>
    </message>
    <message>
        <source>The recipe, inside the figure</source>
        <translation>La recette, dans la figure</translation>
    </message>
    <message>
        <source>It lets the figure be restored. It holds the files&apos; names, but no folder&apos;s.</source>
        <translation>Elle permet de restaurer la figure. Elle contient les noms des fichiers, mais celui d’aucun dossier.</translation>
    </message>
    <message>
        <source>Copy the List</source>
        <translation>Copier la liste</translation>
    </message>
    <message>
        <source>%1 is not a head of this kind. Replace it?</source>
        <translation>%1 n’est pas une tête de ce type. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>The file is kept. Choose another name.</source>
        <translation>Le fichier est conservé. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>LaTeX cannot include an SVG or a TIFF. Export the figure as PDF or PNG.</source>
        <translation>LaTeX ne peut inclure ni SVG ni TIFF. Exportez la figure en PDF ou en PNG.</translation>
    </message>
    <message>
        <source>The file has changed since it was shown. Reload it with F5 first.</source>
        <translation>Le fichier a changé depuis son affichage. Rechargez-le d’abord avec F5.</translation>
    </message>
    <message>
        <source>a figure from Rootscope</source>
        <translation>une figure de Rootscope</translation>
    </message>
    <message>
        <source>a figure&apos;s LaTeX from Rootscope</source>
        <translation>le LaTeX d’une figure de Rootscope</translation>
    </message>
    <message>
        <source>a panel&apos;s numbers</source>
        <translation>les valeurs d’un panneau</translation>
    </message>
    <message>
        <source>a .npy array</source>
        <translation>un tableau .npy</translation>
    </message>
    <message>
        <source>a session</source>
        <translation>une session</translation>
    </message>
    <message>
        <source>such a table from Rootscope</source>
        <translation>un tel tableau de Rootscope</translation>
    </message>
    <message>
        <source>the head of a frozen network</source>
        <translation>la tête d’un réseau figé</translation>
    </message>
    <message>
        <source>a head</source>
        <translation>une tête</translation>
    </message>
    <message>
        <source>a state of fine-tuning</source>
        <translation>un état d’affinage</translation>
    </message>
    <message>
        <source>%1: Two outputs would go to this one file.</source>
        <translation>%1&#xa0;: deux sorties iraient dans ce même fichier.</translation>
    </message>
    <message>
        <source>This file belongs to the model or data set, so it is not overwritten. Choose another name.</source>
        <translation>Ce fichier appartient au modèle ou au jeu de données&#xa0;; il n’est donc pas écrasé. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>This exists and is not %1, so it is not overwritten. Choose another name, or pass --force.</source>
        <translation>Ce fichier existe et n’est pas %1&#xa0;; il n’est donc pas écrasé. Choisissez un autre nom, ou passez --force.</translation>
    </message>
    <message>
        <source>The file names the model %1. That is a TorchScript program, which can do whatever you can.</source>
        <translation>Le fichier désigne le modèle %1. C’est un programme TorchScript, qui peut faire tout ce que vous pouvez faire.</translation>
    </message>
    <message>
        <source>The file names the model %1, which would have to be downloaded.</source>
        <translation>Le fichier désigne le modèle %1, qu’il faudrait télécharger.</translation>
    </message>
    <message>
        <source>Photos that are only shown under the feature files of their names: %1.</source>
        <translation>Photos seulement affichées sous les fichiers de caractéristiques du même nom&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Left out.</source>
        <translation>Écarté.</translation>
    </message>
    <message>
        <source>Make a contact sheet with so many images on each page; 0 puts all on one.</source>
        <translation>Faire une planche avec ce nombre d’images par page&#xa0;; 0 les met toutes sur une seule.</translation>
    </message>
    <message>
        <source>tolerance %1</source>
        <translation>tolérance %1</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>%1 valeurs</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>graine %1</translation>
    </message>
    <message>
        <source>p is from a paired permutation test over the %1 test photos, with Holm&apos;s correction for the number of rows.</source>
        <translation>p vient d’un test de permutation apparié sur les %1 photos de test, avec la correction de Holm pour le nombre de lignes.</translation>
    </message>
    <message>
        <source>%1 unreadable</source>
        <translation>%1 illisible(s)</translation>
    </message>
    <message>
        <source>%1 in other formats</source>
        <translation>%1 dans d’autres formats</translation>
    </message>
    <message>
        <source>%1 without a class</source>
        <translation>%1 sans classe</translation>
    </message>
    <message>
        <source>%1 repeated</source>
        <translation>%1 en double</translation>
    </message>
    <message>
        <source>%1 in two classes</source>
        <translation>%1 dans deux classes</translation>
    </message>
    <message>
        <source>%1 seen in training</source>
        <translation>%1 vue(s) à l’entraînement</translation>
    </message>
    <message>
        <source>Photos left out: %1.</source>
        <translation>Photos écartées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Further photos of this kind: %1.</source>
        <translation>Autres photos de ce genre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: %2 classes and %3 photos, with no split.</source>
        <translation>%1&#xa0;: %2 classes et %3 photos, sans partition.</translation>
    </message>
    <message>
        <source>Accuracy %1 on %2 photos (95% interval %3 to %4). Mean per class: %5. Top-5: %6. Without normalisation: %7.</source>
        <translation>Exactitude de %1 sur %2 photos (intervalle à 95% de %3 à %4). Moyenne par classe&#xa0;: %5. Top-5&#xa0;: %6. Sans normalisation&#xa0;: %7.</translation>
    </message>
    <message>
        <source>Changing the language closes the figure that is being composed. Go on?</source>
        <translation>Changer de langue ferme la figure en cours de composition. Continuer&#xa0;?</translation>
    </message>
    <message>
        <source>Run It</source>
        <translation>L’exécuter</translation>
    </message>
    <message>
        <source>Download It</source>
        <translation>Le télécharger</translation>
    </message>
    <message>
        <source>%1 is unchanged.</source>
        <translation>%1 est inchangée.</translation>
    </message>
    <message>
        <source>%1 is the same everywhere.</source>
        <translation>%1 est la même partout.</translation>
    </message>
    <message>
        <source>%1 is flatter (spread %2 → %3 of its mean)</source>
        <translation>%1 est plus plate (dispersion de %2 → %3 de sa moyenne)</translation>
    </message>
    <message>
        <source>%1 has more contrast (spread %2 → %3 of its mean)</source>
        <translation>%1 est plus contrastée (dispersion de %2 → %3 de sa moyenne)</translation>
    </message>
    <message>
        <source>%1 keeps its contrast (spread %2 → %3 of its mean)</source>
        <translation>%1 garde son contraste (dispersion de %2 → %3 de sa moyenne)</translation>
    </message>
    <message>
        <source>%1, and its order barely changed (rank correlation %2).</source>
        <translation>%1, et son ordre a à peine changé (corrélation de rang %2).</translation>
    </message>
    <message>
        <source>%1, and its order changed in part (rank correlation %2).</source>
        <translation>%1, et son ordre a changé en partie (corrélation de rang %2).</translation>
    </message>
    <message>
        <source>%1, and other places now stand out (rank correlation %2).</source>
        <translation>%1, et d’autres endroits ressortent (corrélation de rang %2).</translation>
    </message>
    <message>
        <source>After − control</source>
        <translation>Après − témoin</translation>
    </message>
    <message>
        <source>After, pinned: %1</source>
        <translation>Après, épinglé&#xa0;: %1</translation>
    </message>
    <message>
        <source>After, now: %1</source>
        <translation>Après, actuel&#xa0;: %1</translation>
    </message>
    <message>
        <source>What moved</source>
        <translation>Ce qui a bougé</translation>
    </message>
    <message>
        <source>Beyond a change of contrast</source>
        <translation>Au-delà du contraste</translation>
    </message>
    <message>
        <source>Beside the pinned one, the map</source>
        <translation>À côté de l’épinglée, la carte</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>La carte</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Cosinus</translation>
    </message>
    <message>
        <source>Together they add %1 to the logit</source>
        <translation>Ensemble, ils ajoutent %1 au logit</translation>
    </message>
    <message>
        <source>(%1)/range</source>
        <translation>(%1)/étendue</translation>
    </message>
    <message>
        <source>Each map of norms has its own colour scale, and maps of any other quantity share one.</source>
        <translation>Chaque carte de normes a sa propre échelle de couleurs, et les cartes de toute autre grandeur en partagent une.</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>max</source>
        <translation>max</translation>
    </message>
    <message>
        <source>Schedule of %1 steps</source>
        <translation>Suite de %1 étapes</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modèle&#xa0;: %1</translation>
    </message>
    <message>
        <source>Layer: %1</source>
        <translation>Couche&#xa0;: %1</translation>
    </message>
    <message>
        <source>Method: %1</source>
        <translation>Méthode&#xa0;: %1</translation>
    </message>
    <message>
        <source>Export the Matrix…</source>
        <translation>Exporter la matrice…</translation>
    </message>
    <message>
        <source>Its own size is %1 × %2.</source>
        <translation>Sa taille propre est %1 × %2.</translation>
    </message>
    <message>
        <source>Model settings</source>
        <translation>Réglages du modèle</translation>
    </message>
    <message>
        <source>GIF of the slider&apos;s course</source>
        <translation>GIF de la course du curseur</translation>
    </message>
    <message>
        <source>MP4 of the slider&apos;s course</source>
        <translation>MP4 de la course du curseur</translation>
    </message>
    <message>
        <source>An animation shows the slider&apos;s course, and nothing in this figure follows the slider.</source>
        <translation>Une animation montre la course du curseur, et rien dans cette figure ne suit le curseur.</translation>
    </message>
    <message>
        <source>An animation needs the program ffmpeg, which is not installed.</source>
        <translation>Une animation exige le programme ffmpeg, qui n’est pas installé.</translation>
    </message>
    <message>
        <source>An animation is one file. It has no pages, numbers, panels or LaTeX.</source>
        <translation>Une animation est un seul fichier. Elle n’a ni pages, ni nombres, ni panneaux, ni LaTeX.</translation>
    </message>
    <message>
        <source>%1: A figure&apos;s name must end in .pdf, .svg, .png or .tiff; an animation&apos;s in .gif or .mp4.</source>
        <translation>%1&#xa0;: le nom d’une figure doit finir par .pdf, .svg, .png ou .tiff&#xa0;; celui d’une animation par .gif ou .mp4.</translation>
    </message>
    <message>
        <source>There are no photos or feature files in this folder.</source>
        <translation>Il n’y a ni photos ni fichiers de caractéristiques dans ce dossier.</translation>
    </message>
    <message>
        <source>Updates in each run of Newton-Schulz: T = (3I − Z Y) / 2, Y ← Y T, Z ← T Z. Or steps of a polynomial iteration.</source>
        <translation>Mises à jour de chaque passe de Newton-Schulz&#xa0;: T = (3I − Z Y) / 2, Y ← Y T, Z ← T Z. Ou étapes d’une itération polynomiale.</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Fonction</translation>
    </message>
    <message>
        <source>For the method custom: the new singular value, from s, the largest s1, and the Frobenius norms norm of X and normA of A. A parameter follows a semicolon, as in s^p; p = 0.5 in 0..1.</source>
        <translation>Pour la méthode custom&#xa0;: la nouvelle valeur singulière, à partir de s, de la plus grande s1, et des normes de Frobenius norm de X et normA de A. Un paramètre suit un point-virgule, comme dans s^p; p = 0.5 in 0..1.</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>Coefficients</translation>
    </message>
    <message>
        <source>For the method polar: a,b,c of u ← a u + b u³ + c u⁵, from u = s / norm. Semicolons part the steps of a schedule, whose last repeats.</source>
        <translation>Pour la méthode polar&#xa0;: a,b,c de u ← a u + b u³ + c u⁵, à partir de u = s / norm. Des points-virgules séparent les étapes d’une suite, dont la dernière se répète.</translation>
    </message>
    <message>
        <source>Several photos need a map each. Name a folder of maps, or a pattern with {name}.</source>
        <translation>Plusieurs photos exigent chacune une carte. Nommez un dossier de cartes, ou un motif avec {name}.</translation>
    </message>
    <message>
        <source>There is no map for %1.</source>
        <translation>Il n’y a pas de carte pour %1.</translation>
    </message>
    <message>
        <source>There are two maps for %1.</source>
        <translation>Il y a deux cartes pour %1.</translation>
    </message>
    <message>
        <source>A name on the Hugging Face hub, a folder, a file of weights, or an exported model.</source>
        <translation>Un nom sur le hub Hugging Face, un dossier, un fichier de poids, ou un modèle exporté.</translation>
    </message>
    <message>
        <source>The code that a checkpoint comes from, which decides a second-order model&apos;s pooling, or how a ViT&apos;s positions are resized.</source>
        <translation>Le code d’où vient un point de contrôle, qui décide de l’agrégation d’un modèle du second ordre, ou du redimensionnement des positions d’un ViT.</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Géométrie</translation>
    </message>
    <message>
        <source>Where a ResNet strides and dilates, which its tensors do not show.</source>
        <translation>Les pas et dilatations d’un ResNet, que ses tenseurs ne montrent pas.</translation>
    </message>
    <message>
        <source>As in torchvision</source>
        <translation>Comme dans torchvision</translation>
    </message>
    <message>
        <source>As in Caffe</source>
        <translation>Comme dans Caffe</translation>
    </message>
    <message>
        <source>For CIFAR</source>
        <translation>Pour CIFAR</translation>
    </message>
    <message>
        <source>Dilated, stride 16</source>
        <translation>Dilaté, pas de 16</translation>
    </message>
    <message>
        <source>Dilated, stride 8</source>
        <translation>Dilaté, pas de 8</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Of several in one file, the key that it is under, such as student or ema.</source>
        <translation>S’il y en a plusieurs dans un fichier, sa clé, comme student ou ema.</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Classifieur</translation>
    </message>
    <message>
        <source>The name of the linear layer, or of the Sequential, that gives the classes; or none.</source>
        <translation>Le nom de la couche linéaire, ou du Sequential, qui donne les classes&#xa0;; ou none.</translation>
    </message>
    <message>
        <source>Own updates</source>
        <translation>Mises à jour propres</translation>
    </message>
    <message>
        <source>Of the square root within an MPN-COV checkpoint&apos;s own classifier.</source>
        <translation>De la racine carrée dans le classifieur propre à un point de contrôle MPN-COV.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Of a file of features, or of a program&apos;s output. Automatic asks where the shape cannot tell.</source>
        <translation>D’un fichier de caractéristiques, ou de la sortie d’un programme. En automatique, la question est posée si la forme ne le dit pas.</translation>
    </message>
    <message>
        <source>Channels first</source>
        <translation>Canaux en premier</translation>
    </message>
    <message>
        <source>Channels last</source>
        <translation>Canaux en dernier</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>The tokens&apos; rows and columns, as HxW. Tokens before the last H × W are left out.</source>
        <translation>Les lignes et colonnes des jetons, en HxW. Les jetons avant les H × W derniers sont omis.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Élément</translation>
    </message>
    <message>
        <source>Of a file with a batch of feature maps, the one to use, from 0.</source>
        <translation>Dans un fichier contenant un lot de cartes de caractéristiques, celle à utiliser, à partir de 0.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Premier</translation>
    </message>
    <message>
        <source>p-value, against the best</source>
        <translation>Valeur p, contre la meilleure</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Evidence before</source>
        <translation>Indices avant</translation>
    </message>
    <message>
        <source>Evidence after</source>
        <translation>Indices après</translation>
    </message>
    <message>
        <source>Share before</source>
        <translation>Part avant</translation>
    </message>
    <message>
        <source>Likeness before</source>
        <translation>Similarité avant</translation>
    </message>
    <message>
        <source>Share after</source>
        <translation>Part après</translation>
    </message>
    <message>
        <source>Likeness after</source>
        <translation>Similarité après</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Given map</source>
        <translation>Carte fournie</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>residual of run %1</source>
        <translation>résidu de la passe %1</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>épinglé</translation>
    </message>
    <message>
        <source>Gain: now over pinned</source>
        <translation>Gain&#xa0;: actuel sur épinglé</translation>
    </message>
    <message>
        <source>Control: only the contrast changed</source>
        <translation>Témoin&#xa0;: seul le contraste change</translation>
    </message>
    <message>
        <source>The values after, in the order before</source>
        <translation>Les valeurs d’après, dans l’ordre d’avant</translation>
    </message>
    <message>
        <source>(after / RMS) / (before / RMS): what normalisation brings out. The control keeps the order of the map before.</source>
        <translation>(après / RMS) / (avant / RMS)&#xa0;: ce que la normalisation fait ressortir. Le témoin garde l’ordre de la carte d’avant.</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>A divergé</translation>
    </message>
    <message>
        <source>Before, over the largest</source>
        <translation>Avant, sur la plus grande</translation>
    </message>
    <message>
        <source>After, over the largest</source>
        <translation>Après, sur la plus grande</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>inchangé</translation>
    </message>
    <message>
        <source>Old to new singular value</source>
        <translation>De l’ancienne à la nouvelle valeur singulière</translation>
    </message>
    <message>
        <source>now</source>
        <translation>actuel</translation>
    </message>
    <message>
        <source>Where the marked location lies in the spectrum</source>
        <translation>Place du point marqué dans le spectre</translation>
    </message>
    <message>
        <source>The strongest %1 of %2 channels</source>
        <translation>Les %1 canaux les plus forts sur %2</translation>
    </message>
    <message>
        <source>Error of the pooled matrix</source>
        <translation>Erreur de la matrice agrégée</translation>
    </message>
    <message>
        <source>Trained alike, without normalisation</source>
        <translation>Entraîné de même, sans normalisation</translation>
    </message>
    <message>
        <source>Condition number %1 (smallest %2 left out)</source>
        <translation>Conditionnement %1 (sans les %2 plus petites)</translation>
    </message>
    <message>
        <source>Which heatmaps share a colour scale. Automatic gives each map of norms its own, and all maps of any other quantity one. Where units differ, each map is first divided by its root mean square.</source>
        <translation>Les cartes qui partagent une échelle de couleurs. En automatique, chaque carte de normes a la sienne, et celles de toute autre grandeur en ont une commune. Si les unités diffèrent, chaque carte est d’abord divisée par sa moyenne quadratique.</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panneaux</translation>
    </message>
    <message>
        <source>What a panel shows of its photo: the part that was analysed, the central square of that, or all.</source>
        <translation>Ce qu’un panneau montre de sa photo&#xa0;: la partie analysée, son carré central, ou tout.</translation>
    </message>
    <message>
        <source>Analysed part</source>
        <translation>Partie analysée</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Whole photo</source>
        <translation>Photo entière</translation>
    </message>
    <message>
        <source>Show singular values as they are, or each spectrum divided by its largest.</source>
        <translation>Montrer les valeurs singulières telles quelles, ou chaque spectre divisé par sa plus grande.</translation>
    </message>
    <message>
        <source>Absolute</source>
        <translation>Absolu</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Relatif</translation>
    </message>
    <message>
        <source>Colour the foreground only</source>
        <translation>Colorer le premier plan seul</translation>
    </message>
    <message>
        <source>none; band:FIRST,LAST for singular directions; location:X,Y as fractions, or location:X,Y,N for its likeness in all photos to that place in the Nth; or class:top, class:INDEX or class:INDEX,AGAINST for its evidence.</source>
        <translation>none&#xa0;; band:FIRST,LAST pour des directions singulières&#xa0;; location:X,Y en fractions, ou location:X,Y,N pour la similarité de toutes les photos à ce point de la Nième&#xa0;; ou class:top, class:INDEX ou class:INDEX,AGAINST pour ses indices.</translation>
    </message>
    <message>
        <source>The rows to show, in order, such as input,before,after,moved.</source>
        <translation>Les lignes à montrer, dans l’ordre, comme input,before,after,moved.</translation>
    </message>
    <message>
        <source>One panel</source>
        <translation>Un seul panneau</translation>
    </message>
    <message>
        <source>Show just the panel with this id, such as after or spectrum.</source>
        <translation>Ne montrer que le panneau de cet identifiant, comme after ou spectrum.</translation>
    </message>
    <message>
        <source>Compare the two inputs</source>
        <translation>Comparer les deux entrées</translation>
    </message>
    <message>
        <source>Set two inputs against each other, the second as the pinned one.</source>
        <translation>Opposer deux entrées, la seconde étant l’épinglée.</translation>
    </message>
    <message>
        <source>&amp;Add Your Own Map…</source>
        <translation>&amp;Ajouter votre carte…</translation>
    </message>
    <message>
        <source>A 2-D .npy array or a grey picture, to lay over the photo.</source>
        <translation>Un tableau .npy à deux dimensions ou une image en gris, à superposer à la photo.</translation>
    </message>
    <message>
        <source>As PDF, SVG, PNG or TIFF, or the slider&apos;s course as GIF or MP4, with its recipe inside.</source>
        <translation>En PDF, SVG, PNG ou TIFF, ou la course du curseur en GIF ou MP4, avec sa recette incluse.</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Montrer</translation>
    </message>
    <message>
        <source>&amp;Pin to Compare</source>
        <translation>É&amp;pingler pour comparer</translation>
    </message>
    <message>
        <source>Keep this result, then change any setting to compare with it. A feature file is compared with the next that you choose.</source>
        <translation>Gardez ce résultat, puis changez un réglage pour comparer. Un fichier de caractéristiques est comparé au prochain que vous choisirez.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Épingler</translation>
    </message>
    <message>
        <source>Next La&amp;yer</source>
        <translation>Couc&amp;he suivante</translation>
    </message>
    <message>
        <source>P&amp;revious Layer</source>
        <translation>&amp;Couche précédente</translation>
    </message>
    <message>
        <source>&amp;Enlarge a Panel, or Show All</source>
        <translation>A&amp;grandir un panneau, ou tout montrer</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>What is like a place, in this photo and in the others</source>
        <translation>Ce qui ressemble à un point, dans cette photo et les autres</translation>
    </message>
    <message>
        <source>Several photos at once</source>
        <translation>Plusieurs photos à la fois</translation>
    </message>
    <message>
        <source>Ctrl+click in the list</source>
        <translation>Ctrl+clic dans la liste</translation>
    </message>
    <message>
        <source>Enlarge a panel</source>
        <translation>Agrandir un panneau</translation>
    </message>
    <message>
        <source>Click its title</source>
        <translation>Cliquer sur son titre</translation>
    </message>
    <message>
        <source>The paper&apos;s picture</source>
        <translation>L’image de l’article</translation>
    </message>
    <message>
        <source>VGG-16, as in Fig. 2 of Xu et al.: the root flattens each map.</source>
        <translation>VGG-16, comme dans la fig. 2 de Xu et al.&#xa0;: la racine aplatit chaque carte.</translation>
    </message>
    <message>
        <source>Where the root changes everything</source>
        <translation>Où la racine change tout</translation>
    </message>
    <message>
        <source>DINOv2: the map before is nearly constant, and the root lifts the subject out of it.</source>
        <translation>DINOv2&#xa0;: la carte d’avant est presque constante, et la racine en fait sortir le sujet.</translation>
    </message>
    <message>
        <source>Five iterations against exact</source>
        <translation>Cinq itérations contre l’exact</translation>
    </message>
    <message>
        <source>ResNet-50: five iterations get only part of the way.</source>
        <translation>ResNet-50&#xa0;: cinq itérations ne font qu’une partie du chemin.</translation>
    </message>
    <message>
        <source>%1 (downloads %2 MB)</source>
        <translation>%1 (télécharge %2 Mo)</translation>
    </message>
    <message>
        <source>Click the title, or press Esc, to see all panels.</source>
        <translation>Cliquez sur le titre, ou appuyez sur Échap, pour voir tous les panneaux.</translation>
    </message>
    <message>
        <source>Pinned: now change any setting.</source>
        <translation>Épinglé&#xa0;: changez maintenant un réglage.</translation>
    </message>
    <message>
        <source>Pinned: now choose another file.</source>
        <translation>Épinglé&#xa0;: choisissez maintenant un autre fichier.</translation>
    </message>
    <message>
        <source>Click a place in one photo to see its likeness in the others.</source>
        <translation>Cliquez sur un point d’une photo pour voir ce qui lui ressemble dans les autres.</translation>
    </message>
    <message>
        <source>Click a map, the spectrum or a class to explore it, and a title to enlarge its panel.</source>
        <translation>Cliquez sur une carte, le spectre ou une classe pour l’explorer, et sur un titre pour agrandir son panneau.</translation>
    </message>
    <message>
        <source>See Assumptions, below.</source>
        <translation>Voir Hypothèses, en bas.</translation>
    </message>
    <message>
        <source>The window shows the first %1 of these photos. Compose takes any number.</source>
        <translation>La fenêtre montre les %1 premières de ces photos. Composer en prend autant qu’on veut.</translation>
    </message>
    <message>
        <source>Rootscope shows what square-root normalisation does to a network&apos;s features, after Xu et al. and Gou et al.

It is free software under the GPL, version 3 or later. The sample photos come from scikit-image: by Rachel Michetti, Stefan van der Walt and Lav Varshney (CC0), and by NASA (public domain). The French and Chinese texts are machine-translated.</source>
        <translation>Rootscope montre ce que la normalisation par racine carrée fait aux caractéristiques d’un réseau, d’après Xu et al. et Gou et al.

C’est un logiciel libre sous GPL, version 3 ou ultérieure. Les photos d’exemple viennent de scikit-image&#xa0;: de Rachel Michetti, Stefan van der Walt et Lav Varshney (CC0), et de la NASA (domaine public). Les textes français et chinois sont des traductions automatiques.</translation>
    </message>
    <message>
        <source>Assumptions: %1</source>
        <translation>Hypothèses&#xa0;: %1</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Exemples&#xa0;:</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>The function&apos;s parameter, from %1 to %2.</source>
        <translation>Le paramètre de la fonction, de %1 à %2.</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Les vôtres</translation>
    </message>
    <message>
        <source>Keep this method under a name, or go back to one that you kept.</source>
        <translation>Garder cette méthode sous un nom, ou revenir à une méthode gardée.</translation>
    </message>
    <message>
        <source>Find the best schedule of this many steps for the photos in the list.</source>
        <translation>Trouver la meilleure suite d’autant d’étapes pour les photos de la liste.</translation>
    </message>
    <message>
        <source>a,b,c of u ← a u + b u³ + c u⁵, with a semicolon between steps.</source>
        <translation>a,b,c de u ← a u + b u³ + c u⁵, avec un point-virgule entre les étapes.</translation>
    </message>
    <message>
        <source>The new singular value, from s, the largest s1, and norm.</source>
        <translation>La nouvelle valeur singulière, à partir de s, de la plus grande s1, et de norm.</translation>
    </message>
    <message>
        <source>Keep This…</source>
        <translation>Garder celle-ci…</translation>
    </message>
    <message>
        <source>Forget This</source>
        <translation>Oublier celle-ci</translation>
    </message>
    <message>
        <source>Keep the Method</source>
        <translation>Garder la méthode</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>A name is short, and has no colon, semicolon or question mark.</source>
        <translation>Un nom est court, sans deux-points, point-virgule ni point d’interrogation.</translation>
    </message>
    <message>
        <source>A fitted schedule has 1 to %1 steps. Set them with the slider.</source>
        <translation>Une suite ajustée compte de 1 à %1 étapes. Réglez-les avec le curseur.</translation>
    </message>
    <message>
        <source>Photos fitted to: %1. Copy the coefficients from here.</source>
        <translation>Photos de l’ajustement&#xa0;: %1. Copiez les coefficients d’ici.</translation>
    </message>
    <message>
        <source>Sample photos</source>
        <translation>Photos d’exemple</translation>
    </message>
    <message>
        <source>Add Your Own Map</source>
        <translation>Ajouter votre carte</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Autres réglages</translation>
    </message>
    <message>
        <source>Step through the layers, from the first to the last.</source>
        <translation>Parcourir les couches, de la première à la dernière.</translation>
    </message>
    <message>
        <source>None: features from a file</source>
        <translation>Aucun&#xa0;: caractéristiques d’un fichier</translation>
    </message>
    <message>
        <source>Head: %1</source>
        <translation>Tête&#xa0;: %1</translation>
    </message>
    <message>
        <source>Leave out the locations that are like the photo&apos;s edge, and take the components of the rest.</source>
        <translation>Omettre les positions qui ressemblent au bord de la photo, et prendre les composantes du reste.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Balayage</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>List the Photos in the Window</source>
        <translation>Lister les photos dans la fenêtre</translation>
    </message>
    <message>
        <source>The list can then show those that normalisation fixed, or broke.</source>
        <translation>La liste peut alors montrer celles que la normalisation a corrigées, ou faussées.</translation>
    </message>
    <message>
        <source>Survey</source>
        <translation>Relevé</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>The photos that the list shows; or a folder, a CSV file, CUB, Aircraft or Cars</source>
        <translation>Les photos de la liste ; ou un dossier, un fichier CSV, CUB, Aircraft ou Cars</translation>
    </message>
    <message>
        <source>Means</source>
        <translation>Moyennes</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Linear CKA</source>
        <translation>CKA linéaire</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>against</source>
        <translation>en fonction de</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Réglage</translation>
    </message>
    <message>
        <source>Click a point to open its photo.</source>
        <translation>Cliquez sur un point pour ouvrir sa photo.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Add Checkpoints…</source>
        <translation>Ajouter des points de contrôle…</translation>
    </message>
    <message>
        <source>Values, with spaces between them</source>
        <translation>Des valeurs, séparées par des espaces</translation>
    </message>
    <message>
        <source>Give the values to sweep.</source>
        <translation>Donnez les valeurs à balayer.</translation>
    </message>
    <message>
        <source>Quickly: the last layers, from cached features</source>
        <translation>Vite : les dernières couches, depuis le cache</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>L&apos;entrée</translation>
    </message>
    <message>
        <source>Starting from</source>
        <translation>À partir de</translation>
    </message>
    <message>
        <source>Training photos</source>
        <translation>Photos d&apos;entraînement</translation>
    </message>
    <message>
        <source>Held-out photos</source>
        <translation>Photos réservées</translation>
    </message>
    <message>
        <source>Class token</source>
        <translation>Jeton de classe</translation>
    </message>
    <message>
        <source>Leave-one-out, %</source>
        <translation>Leave-one-out, %</translation>
    </message>
    <message>
        <source>On %1 test photos, with 95% intervals</source>
        <translation>Sur %1 photos de test, avec des intervalles à 95 %</translation>
    </message>
    <message>
        <source>%1, before</source>
        <translation>%1, avant</translation>
    </message>
    <message>
        <source>%1, after</source>
        <translation>%1, après</translation>
    </message>
    <message>
        <source>%1, change</source>
        <translation>%1, variation</translation>
    </message>
    <message>
        <source>Parts covered</source>
        <translation>Parties couvertes</translation>
    </message>
    <message>
        <source>Pointing</source>
        <translation>Pointage</translation>
    </message>
    <message>
        <source>Box share</source>
        <translation>Part de la boîte</translation>
    </message>
    <message>
        <source>Rank correlation</source>
        <translation>Corrélation des rangs</translation>
    </message>
    <message>
        <source>Effective rank</source>
        <translation>Rang effectif</translation>
    </message>
    <message>
        <source>Spectral decay</source>
        <translation>Décroissance spectrale</translation>
    </message>
    <message>
        <source>Distance from exact</source>
        <translation>Écart à l&apos;exact</translation>
    </message>
    <message>
        <source>Dotted: before</source>
        <translation>Pointillés : avant</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalle à 95 %</translation>
    </message>
    <message>
        <source>Means over %1 photos. An interval is Student&apos;s, of the paired change where there is one.</source>
        <translation>Moyennes sur %1 photos. Un intervalle est celui de Student, pour la variation appariée s&apos;il y en a une.</translation>
    </message>
    <message>
        <source>Only %1 of them have a box or parts.</source>
        <translation>Seules %1 d&apos;entre elles ont une boîte ou des parties.</translation>
    </message>
    <message>
        <source>Relative depth</source>
        <translation>Profondeur relative</translation>
    </message>
    <message>
        <source>The standard probe, on the class token: %1.</source>
        <translation>La sonde standard, sur le jeton de classe : %1.</translation>
    </message>
    <message>
        <source>The standard probe, on the mean over locations: %1.</source>
        <translation>La sonde standard, sur la moyenne des positions : %1.</translation>
    </message>
    <message>
        <source>The whole network was fine-tuned.</source>
        <translation>Tout le réseau a été ajusté.</translation>
    </message>
    <message>
        <source>The network was fine-tuned from %1 on.</source>
        <translation>Le réseau a été ajusté à partir de %1.</translation>
    </message>
    <message>
        <source>The training loss went from %1 in the first epoch to %2 in the last.</source>
        <translation>La perte d&apos;entraînement est passée de %1 à la première époque à %2 à la dernière.</translation>
    </message>
    <message>
        <source>No photo was held out, so the last state is kept, better or not.</source>
        <translation>Aucune photo n&apos;a été réservée ; le dernier état est donc gardé, meilleur ou non.</translation>
    </message>
    <message>
        <source>Epoch %1 is kept: on %2 held-out photos it takes the loss from %3 to %4, and the accuracy from %5 to %6.</source>
        <translation>L&apos;époque %1 est gardée : sur %2 photos réservées, la perte passe de %3 à %4, et l&apos;exactitude de %5 à %6.</translation>
    </message>
    <message>
        <source>This head holds no standard probe; train it again for one.</source>
        <translation>Cette tête n&apos;a pas de sonde standard ; entraînez-la de nouveau pour en avoir une.</translation>
    </message>
    <message>
        <source>Boxes and parts</source>
        <translation>Boîtes et parties</translation>
    </message>
    <message>
        <source>Draw a data set&apos;s boxes and part points over its photos.</source>
        <translation>Dessiner les boîtes et les parties d&apos;un jeu de données sur ses photos.</translation>
    </message>
    <message>
        <source>Gather for a &amp;Figure, or Put Back</source>
        <translation>Rassembler pour une &amp;figure, ou remettre</translation>
    </message>
    <message>
        <source>Put &amp;All Gathered Photos Back</source>
        <translation>Remettre &amp;toutes les photos rassemblées</translation>
    </message>
    <message>
        <source>&amp;Data Set</source>
        <translation>&amp;Données</translation>
    </message>
    <message>
        <source>&amp;Survey…</source>
        <translation>&amp;Relevé…</translation>
    </message>
    <message>
        <source>Measure what normalisation does over many photos, layers or models.</source>
        <translation>Mesurer l&apos;effet de la normalisation sur de nombreuses photos, couches ou modèles.</translation>
    </message>
    <message>
        <source>Gathered for a figure</source>
        <translation>Rassemblées pour une figure</translation>
    </message>
    <message>
        <source>All photos</source>
        <translation>Toutes les photos</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Confidence of the head</source>
        <translation>Confiance de la tête</translation>
    </message>
    <message>
        <source>Fixed by normalisation</source>
        <translation>Corrigées par la normalisation</translation>
    </message>
    <message>
        <source>Broken by normalisation</source>
        <translation>Faussées par la normalisation</translation>
    </message>
    <message>
        <source>Wrong either way</source>
        <translation>Fausses dans les deux cas</translation>
    </message>
    <message>
        <source>Photos gathered for a figure: %1. Compose starts with them.</source>
        <translation>Photos rassemblées pour une figure : %1. La composition commence par elles.</translation>
    </message>
    <message>
        <source>Filter by name or label</source>
        <translation>Filtrer par nom ou étiquette</translation>
    </message>
    <message>
        <source>Which photos to show</source>
        <translation>Les photos à montrer</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Trier par</translation>
    </message>
    <message>
        <source>Largest first</source>
        <translation>Les plus grandes d&apos;abord</translation>
    </message>
    <message>
        <source>Scrub through the list</source>
        <translation>Parcourir la liste</translation>
    </message>
    <message>
        <source>As listed</source>
        <translation>Ordre de la liste</translation>
    </message>
    <message>
        <source>Measure the photos…</source>
        <translation>Mesurer les photos…</translation>
    </message>
    <message>
        <source>The later half of the layers</source>
        <translation>La seconde moitié des couches</translation>
    </message>
    <message>
        <source>No epoch beat the loss of %1 on %2 held-out photos, so the frozen network is kept.</source>
        <translation>Aucune époque n&apos;a battu la perte de %1 sur %2 photos réservées ; le réseau figé est donc gardé.</translation>
    </message>
    <message>
        <source>The classifier is also fitted to mirror images, as that lowers the held-out loss.</source>
        <translation>Le classifieur est aussi ajusté aux images en miroir, car cela abaisse la perte sur les photos réservées.</translation>
    </message>
    <message>
        <source>The window has no option %1.</source>
        <translation>La fenêtre n&apos;a pas d&apos;option %1.</translation>
    </message>
</context>
</TS>
